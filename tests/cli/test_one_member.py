import re

import httpx


def test_an_operator_approves_signs_in_and_removes_one_pupil(installation):
    installation.configure(members_only="true", lineup="mini")
    installation.serve()
    made = installation.run("invite", "--people", "30", "--approval").stdout
    secret = re.search(r"/invite/(\w+)", made)[1]

    def members(*words):
        return installation.run("members", *words).stdout

    with httpx.Client(base_url=installation.url, verify=False, timeout=60) as site:
        site.post(f"/api/v1/invitations/{secret}/acceptance", json={"name": "Cy"})
        assert "Player 1 (Cy): Waiting for approval." in members("list")
        assert members("admit", "1") == "Player 1 (Cy): Let in by an admin.\n"
        assert "Sign in as Cy?" in site.get(members("link", "1").strip()).text
    assert "Invitation 1 asks for approval" in members("remove", "1", "--reason", "left")
    assert members("find", "cy") == "Player 1 (Cy): Removed by an admin.\n"
    assert "not waiting" in installation.run("members", "decline", "1").stderr
    assert "with approval" not in members("approval", "1", "off")

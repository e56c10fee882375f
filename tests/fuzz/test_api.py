"""Schemathesis over every operation: no 500, and no answer outside the OpenAPI document."""

from random import Random

import hypothesis
import schemathesis
from hypothesis import HealthCheck, Phase
from schemathesis import GenerationMode, checks
from schemathesis.errors import FailureGroup

from harness.club import ADMIN_TOKEN
from service.api.routes import SPEC_PATH
from tests.support.awkward import NUMBERS, TEXTS
from tests.support.scene import Scene

CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
# A new scene now and then, since a request may end an attempt or delete the player.
CASES_IN_A_SCENE = 10
# What a body needs to succeed, though the document calls it optional.
NEEDED = {
    "POST /api/v1/practice": ["technique"],
    "POST /api/v1/admin/puzzles/{puzzle_id}/regenerate": ["force", "reason"],
    "POST /api/v1/admin/championships/{championship_id}/cancellation": ["reason"],
}


def generate(operation, mode, campaign):
    cases = []

    @hypothesis.seed(campaign.seed)
    @hypothesis.settings(
        max_examples=campaign.cases,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @hypothesis.given(operation.as_strategy(mode))
    def collect(case):
        cases.append(case)

    collect()
    return cases


def make_real(case, scene, random, strictly):
    """Put real values into a case; unless `strictly`, not everywhere, and some awkward ones."""
    if strictly and case.operation.label in NEEDED:
        case.body = dict.fromkeys(NEEDED[case.operation.label])
    for values in (case.path_parameters, case.query, case.body):
        for name, value in values.items() if isinstance(values, dict) else ():
            real, luck = scene.real(name), random.random()
            if real and (strictly or luck < 0.7):
                values[name] = real[0] if strictly else random.choice(real)
            elif not strictly and luck > 0.85:
                is_text = isinstance(value, str) and values is not case.path_parameters
                values[name] = random.choice(TEXTS if is_text else NUMBERS)


def send(case, token, campaign):
    answer = case.call(
        headers={"Authorization": f"Bearer {token}", "Sec-Fetch-Site": "same-origin"}
    )
    campaign.statuses[case.operation.label][answer.status_code] += 1
    try:
        case.validate_response(answer, checks=CHECKS)
    except FailureGroup as failures:
        kind = case.operation.label, answer.status_code
        campaign.findings.setdefault(kind, failures.message[:2000])


def test_every_answer_is_inside_the_schema(app, club, campaign):
    schema = schemathesis.openapi.from_wsgi(SPEC_PATH, app)
    schema.config.generation.update(with_security_parameters=False)
    random = Random(campaign.seed)
    for found in schema.get_all_operations():
        operation = found.ok()
        cases = generate(operation, GenerationMode.POSITIVE, campaign)
        if operation.body or operation.query:
            cases += generate(operation, GenerationMode.NEGATIVE, campaign)
        for number, case in enumerate(cases):
            if is_first := number % CASES_IN_A_SCENE == 0:
                scene = Scene(club, operation.path)
            make_real(case, scene, random, strictly=is_first)
            for token in (scene.me.token, ADMIN_TOKEN):
                send(case, token, campaign)
    assert not campaign.findings, "\n".join(campaign.findings.values())
    assert not campaign.never(lambda status: status < 400), "give Scene what they need"

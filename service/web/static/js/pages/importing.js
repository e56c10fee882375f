// Takes an import's remaining steps, which without a script are a press of Continue each.

const form = document.getElementById("importing");
const button = form.querySelector("button");

async function step() {
  const answer = await fetch(form.action, { method: "POST", headers: { Accept: "application/json" } });
  if (!answer.ok) throw new Error(`The step was refused: ${answer.status}`);
  const { accepted, refused, left } = await answer.json();
  form.querySelector("progress").value = form.querySelector("output").value = accepted + refused;
  return left;
}

async function finish() {
  while (await step());
  location.reload();
}

button.hidden = true;
finish().catch(() => (button.hidden = false));

"""Rasa's dialogue engine holds a conversation, with nlupipe as its remote NLU. It needs Rasa, so CI leaves it out.

python -m benchmarks.rasa_conversation PATH/TO/RASA/bin/python
"""

import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from benchmarks.processes import Server, nlupipe_server, rasa_server
from benchmarks.timing import ENVIRONMENT

_PRESS_FIRST_BUTTON = None
_TURNS = [
    ("a greeting", "hi, good morning", "Hello! I book ferries."),
    ("a form starts, with a synonym in a slot", "I need a ticket to the hook", "How many are travelling?"),
    ("a number fills a slot", "there are three of us", "Which deck?"),
    ("a button ends the form", _PRESS_FIRST_BUTTON, "Booked: 3 to Hook of Holland, upper deck."),
    ("an FAQ", "is my dog allowed on the boat?", "Pets travel free."),
    ("another FAQ", "how many suitcases can I take?", "You may bring two bags."),
    ("a fallback", "explain photosynthesis in ferns", "Sorry, I only know about ferries."),
    ("and on", "thanks very much", "You are welcome."),
]


@click.command(help=__doc__)
@click.argument("rasa_python", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(rasa_python: Path) -> None:
    token = secrets.token_urlsafe()
    with tempfile.TemporaryDirectory() as folder:
        project = Path(shutil.copytree(Path(__file__).with_name("rasa_bot"), Path(folder, "bot")))
        rasa_train = [str(rasa_python.absolute()), "-m", "rasa", "train", "-c", "dialogue_config.yml"]
        for command in ([sys.executable, "-m", "nlupipe", "train"], rasa_train):
            trained = subprocess.run(command, cwd=project, env=ENVIRONMENT, capture_output=True, text=True)
            if trained.returncode:
                raise click.ClickException(f"Training failed:\n{trained.stdout}{trained.stderr}")
        with nlupipe_server(project / "models", env={"NLUPIPE_AUTH_TOKEN": token}) as nlu:
            endpoints = project / "endpoints.yml"
            endpoints.write_text(f'nlu:\n  url: {nlu.url}\n  token: "{token}"\n')
            with rasa_server(rasa_python, project / "models", "--endpoints", str(endpoints)) as rasa:
                wrong = _converse(rasa)
            metrics = nlu.client.get("/metrics", params={"token": token}).text
    if f'nlupipe_requests_total{{route="/model/parse",status="200"}} {len(_TURNS)}.0' not in metrics:
        raise click.ClickException("nlupipe did not parse each message once.")
    if wrong:
        raise click.ClickException(f"{wrong} of {len(_TURNS)} turns went wrong.")
    click.echo(f"All {len(_TURNS)} turns went through nlupipe, and got the right reply.")


def _converse(rasa: Server) -> int:
    """Prints the conversation, and returns how many replies were wrong."""
    wrong, payloads = 0, list[str]()
    for purpose, typed, expected in _TURNS:
        message = typed or next(iter(payloads), "(no button was offered)")
        replies = rasa.client.post("/webhooks/rest/webhook", json={"sender": "visitor", "message": message}).json()
        payloads = [button["payload"] for reply in replies for button in reply.get("buttons", [])]
        said = " ".join(reply["text"] for reply in replies)
        wrong += said != expected
        click.echo(f"# {purpose}\n> {message}\n< {said}" + ("" if said == expected else f"\n! expected: {expected}"))
    return wrong


if __name__ == "__main__":
    main()

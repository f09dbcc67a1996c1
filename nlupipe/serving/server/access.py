"""Who may call the server, and which files it may load."""

import hmac
from collections.abc import Collection
from hashlib import sha256
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request

from nlupipe import find_model


def is_loopback(host: str) -> bool:
    """Whether only this machine can be meant by a name or address."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


class Guard:
    """Checks a request's token, origin and host. Each `admit` method raises an HTTPException for one that fails."""

    def __init__(self, token: str | None, cors: Collection[str] = ()) -> None:
        self._token = _digest(token) if token else None
        self._cors = cors

    def admit_parsing(self, request: Request, body: Any) -> None:
        """Programs, the playground and the sites named by `--cors`."""
        self._check_token(request, body)
        origin = request.headers.get("origin")
        if origin is not None and origin not in self._cors and "*" not in self._cors:
            self._check_site(request)

    def admit_managing(self, request: Request, body: Any = None) -> None:
        """Never a page on another site."""
        self._check_token(request, body)
        self._check_site(request)

    def _check_token(self, request: Request, body: Any) -> None:
        if self._token is None:
            return
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        bearer = bearer if scheme.lower() == "bearer" else ""
        offered = (
            body.get("token") if isinstance(body, dict) else None,
            bearer.strip(" "),
            bearer.encode("latin-1").decode(errors="replace").strip(" "),  # Browsers and curl send UTF-8.
            request.query_params.get("token"),
        )
        # Rasa's dialogue engine sends a token of digits as the number that its YAML made of it.
        texts = (str(token) for token in offered if isinstance(token, str | int))
        if not any(hmac.compare_digest(_digest(text), self._token) for text in texts):
            raise HTTPException(
                401,
                "The token is missing or wrong. Send it as '?token=', as 'token' in the body, or as a bearer header.",
                {"WWW-Authenticate": "Bearer"},
            )

    def _check_site(self, request: Request) -> None:
        host, origin = request.headers.get("host", "localhost").lower(), request.headers.get("origin")
        # Behind a proxy that rewrites Host, only the browser can say that the page is this server's own.
        is_own_page = request.headers.get("sec-fetch-site") == "same-origin"
        if origin is not None and origin.partition("://")[2].lower() != host and not is_own_page:
            raise HTTPException(403, "A page on another site may not call this. '--cors' opens the parse routes.")
        # A site that points its own name at 127.0.0.1 passes for the same origin, but its name shows in Host.
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if self._token is None and not is_loopback(name):
            raise HTTPException(403, "Without a token, this is only for 'localhost'. Serve with '--auth-token'.")


def _digest(token: str) -> bytes:
    """Digests have one length, so comparing them does not give away the token's."""
    return sha256(token.encode(errors="surrogatepass")).digest()


class ModelsFolder:
    """The folder that the server was started with, or that holds its first model."""

    def __init__(self, first: Path) -> None:
        self._path = (first if first.is_dir() else first.parent).absolute()

    def find(self, name: str) -> Path:
        """The archive that `name` means, from the working folder as in Rasa, or else from this one."""
        try:
            inside = [place for place in (Path(name), self._path / name) if self._holds(place)]
            existing = [place for place in inside if place.exists()]
            archive = find_model(existing[0]) if existing else None
        except (OSError, ValueError, RuntimeError) as error:
            raise HTTPException(400, "'model_file' is not a usable path.") from error
        if not inside or (archive and not self._holds(archive)):
            raise HTTPException(403, "The server loads models only from its models folder. Copy the file there.")
        if archive is None:
            raise HTTPException(400, f"The models folder has no '{Path(name).name:.200}'.")
        return archive

    def _holds(self, place: Path) -> bool:
        return place.resolve().is_relative_to(self._path.resolve())

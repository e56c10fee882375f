"""Work that hundreds of tests would repeat with the same outcome is done once in each worker."""

import ssl
from functools import cache, wraps

import pytest
from jinja2 import Environment
from sqlalchemy import event
from sqlalchemy.util import LRUCache
from werkzeug.routing import Rule

from service.puzzles.catalogue import KIND_OF

_puzzles, _templates, _url_builders = {}, {}, {}


def remembering(function, memory, key_of):
    def recall(*arguments, **options):
        key = key_of(*arguments, **options)
        if key not in memory:
            memory[key] = function(*arguments, **options)
        return memory[key]

    return recall


@pytest.fixture(autouse=True, scope="session")
def remembered_compilations():
    """Each new app compiles every route, and every template that it renders, to Python."""

    def template(environment, source, *arguments, **options):
        return environment.trim_blocks, source, arguments, tuple(options.items())

    def url_builder(rule, append_unknown):
        return rule.rule, repr(rule.defaults), append_unknown

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            Environment, "compile", remembering(Environment.compile, _templates, template)
        )
        builder = remembering(Rule._compile_builder, _url_builders, url_builder)
        patch.setattr(Rule, "_compile_builder", builder)
        yield


@pytest.fixture(autouse=True, scope="session")
def remembered_certificates():
    """Each new HTTP client reads them all, and a bot has two clients."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ssl, "create_default_context", cache(ssl.create_default_context))
        yield


@pytest.fixture
def remembered_puzzles():
    """The same state of chance gives the real generator's puzzle, and is left as that leaves it."""

    def remembered(generate):
        @wraps(generate)
        def generate_once(kind, level, random):
            key = level, random.getstate()
            if key not in _puzzles:
                _puzzles[key] = generate(kind, level, random), random.getstate()
            puzzle, state = _puzzles[key]
            random.setstate(state)
            return puzzle

        return generate_once

    with pytest.MonkeyPatch.context() as patch:
        for kind in {type(kind) for kind in KIND_OF.values()}:
            patch.setattr(kind, "generate", remembered(kind.generate))
        yield


class _Statements(LRUCache):
    """SQLAlchemy's key begins with the dialect, of which each engine has an instance of its own."""

    def get(self, key, default=None):
        return super().get((type(key[0]), *key[1:]), default)

    def __setitem__(self, key, statement):
        super().__setitem__((type(key[0]), *key[1:]), statement)


_statements = _Statements(5000)


def remember_statements(engine):
    @event.listens_for(engine, "engine_connect")
    def share(connection):
        connection.execution_options(compiled_cache=_statements)

"""Calls of small functions."""

from beatwise import api
from tests.codegen.support import M4, call, function


def run(body, cpu=M4, arguments=(), **options):
    return call(api.run, function(body, ""), cpu, function="f", arguments=arguments, **options)

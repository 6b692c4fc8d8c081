"""What opening a lesson does not show. The other workarounds are tested by opening one."""

from tornado.web import Application, RequestHandler

from whist_core.server.voila.templating import compiled


def test_the_cells_template_is_compiled_once():
    assert compiled("cells.html") is compiled("cells.html")


def test_of_two_extensions_routes_the_first_loaded_still_wins():
    first, second = (type(name, (RequestHandler,), {}) for name in ("First", "Second"))
    application = Application()
    for handler in (first, second):
        application.add_handlers(".*$", [("/voila/tree", handler)])
    routers = [rule.target for rule in application.default_router.rules]
    assert [rule.target for router in routers for rule in router.rules] == [first, second]

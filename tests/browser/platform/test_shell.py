"""What `window.shell` does for the app, and what the page refuses to do."""

from playwright.sync_api import expect

from tools.browser import run_python


def morph(page, html):
    page.evaluate("(html) => shell.morph(html)", html)


def test_painting_keeps_focus_and_typing_but_still_changes_a_focused_button(page, host, held):
    page.goto(host.url, wait_until="domcontentloaded")
    morph(page, "<input id=name value=Ad><button id=go>Secret</button>")
    page.locator("#name").fill("Ada ")
    morph(page, "<p>Hello</p><input id=name value=Ada><button id=go>Secret</button>")
    expect(page.locator("#name")).to_be_focused()
    expect(page.locator("#name")).to_have_value("Ada ")

    page.locator("#go").focus()
    morph(page, "<input id=name value=Bo><button id=go>Cover</button>")
    expect(page.locator("#go")).to_be_focused()
    expect(page.locator("#go")).to_have_text("Cover")
    expect(page.locator("#name")).to_have_value("Bo")


def test_the_browsers_offer_to_install_is_kept_for_the_install_button(app):
    session = app.context.new_cdp_session(app)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert session.send("Page.getAppManifest")["errors"] == []

    app.evaluate("""dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
        prompt: () => dispatchEvent(new Event("appinstalled")) }))""")
    app.get_by_role("button", name="Install").tap()
    assert app.evaluate("shell.installed")
    assert not app.evaluate("shell.canInstall")


def test_markup_that_reached_the_page_could_run_neither_javascript_nor_python(app, problems):
    problems.allow("Content Security Policy", "Only the page's own Python")
    app.evaluate("""window.refusals = 0;
        addEventListener("securitypolicyviolation", () => (document.title = ++refusals))""")
    with app.expect_event("pageerror", lambda error: "Only the page's own" in error.message):
        morph(
            app,
            """<img src="data:," onerror="window.ran = 'handler'">
            <script type="py">import js; js.ran = 'script'</script>
            <py-script>import js; js.ran = 'element'</py-script>""",
        )
    app.evaluate("setTimeout(() => { try { eval('window.ran = `eval`') } catch {} })")
    expect(app).to_have_title("2")  # the handler, and `eval`
    assert run_python(app, "import js; getattr(js, 'ran', 'nothing')") == "nothing"

"""Each check finds the fault that it is for, and passes a page without one."""

from tests.browser.every_page.checks import find_faults

_SOUND = """<!DOCTYPE html><body style="background: white">
    <p>A <a href="/">link</a> in a sentence.</p>
    <button style="min-width: 44px; min-height: 44px">Go</button>"""

_FAULTS = {
    '<p style="width: 330px">Wide</p>': 'scrolls sideways, because of  p "Wide" (320x568)',
    '<p style="width: 15rem">Wide</p>': "(390x844 at 200% text, 390x844 at 200% text by style)",
    '<p style="height: 20px; overflow: hidden">Cut</p>': '"Cut" runs out of',
    '<p style="width: 20px; background: red">Spilled</p>': '"Spilled" runs out of',
    '<div style="height: 0">One</div><div>Two</div>': '"One" overlaps',
    '<div style="height: 0">One</div><div class="board" style="height: 9em; background: red">': (
        '"One" overlaps'
    ),
    '<p style="font-size: 11px">Fine</p>': '"Fine" is under 12 px',
    '<button style="width: 80px; height: 42px">Low</button>': '"Low" is under 44 px',
    '<p><a href="/">Alone</a></p>': '"Alone" is under 44 px',
    '<button style="height: 44px; width: 5em; border: 0">Flat</button>': '"Flat" has no edge',
    '<style>[aria-current] { background: red }</style><p aria-current="page">Tab</p>': (
        "doesn't show its state"
    ),
    '<label><input type="radio" checked style="opacity: 0">On</label>': "doesn't show its state",
}


def test_each_check_can_fail(browser):
    page = browser.new_page()
    page.set_content(_SOUND)
    assert find_faults(page, "sound") == []
    for html, fault in _FAULTS.items():
        page.set_content(_SOUND + html)
        assert fault in "\n".join(find_faults(page, "faulty")), html
    page.close()

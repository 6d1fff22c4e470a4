"""Each check finds the fault that it is for, and passes a page without one."""

import pytest

from tests.every_page.checks import find_faults

_SOUND = """<!DOCTYPE html><body style="background: white">
    <p>A <a href="/">link</a> in a sentence.</p>
    <p style="width: 5em">Unent&shy;schieden</p>
    <button style="min-width: 44px; min-height: 44px">Go</button>"""

_FAULTS = {
    '<p style="height: 20px; overflow: hidden">Cut</p>': '"Cut" runs out of',
    '<p style="width: 20px; background: red">Spilled</p>': '"Spilled" runs out of',
    '<div style="height: 0">One</div><div>Two</div>': '"One" overlaps',
    '<div style="height: 0">Under</div><p class="board" style="height: 9em; margin: 0; '
    'background: red"></p>': '"Under" overlaps',
    '<p style="width: 3em; overflow-wrap: anywhere">Unentschieden</p>': 'word "Unentschieden"',
    '<p style="font-size: 11px">Fine</p>': '"Fine" is under 12 px',
    '<p><button style="width: 5em; height: 42px">Low</button></p>': '"Low" is under 44 px',
    '<p><a href="/">Alone</a></p>': '"Alone" is under 44 px',
    '<button style="height: 44px; width: 5em; border: 0">Flat</button>': '"Flat" has no edge',
    '<style>[aria-current] { background: red }</style><p aria-current="page">Tab</p>': (
        '"Tab" doesn\'t show its state'
    ),
    '<label><input type="radio" checked style="opacity: 0">On</label>': '"On" doesn\'t show',
    '<p style="width: 15rem">Wide</p>': '"Wide" (390x844 at 200% text, 390x844 at 200% text by',
    "<style>@media (max-width: 320px) { #narrow { width: 330px } }</style>"
    '<p id="narrow">Narrow</p>': 'sideways, because of  p#narrow "Narrow" (320x568)',
}


@pytest.mark.sweep
def test_each_check_can_fail(browser):
    page = browser.new_page()
    page.set_content(_SOUND)
    assert find_faults(page, "sound") == []
    page.set_content(_SOUND + "".join(_FAULTS))
    found = "\n".join(find_faults(page, "faulty"))
    page.close()
    assert not [fault for fault in _FAULTS.values() if fault not in found], found

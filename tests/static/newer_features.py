"""The features that our oldest browsers lack, according to MDN's browser-compat-data."""

import re

OLDEST = {"safari": 16, "safari_ios": 16, "chrome": 111}


def first_version(feature, browser):
    """The first version with the feature under its own name, or None."""
    support = feature["__compat"]["support"].get(browser, [])
    versions = [
        float(re.search(r"\d+(\.\d+)?", entry["version_added"])[0])
        for entry in (support if isinstance(support, list) else [support])
        if re.search(r"\d", str(entry["version_added"]))
        and not entry.keys() & {"prefix", "alternative_name", "flags"}
    ]
    return min(versions, default=None)


def is_old(feature):
    return all((first_version(feature, name) or 9999) <= floor for name, floor in OLDEST.items())


def children(tree):
    return [(name, child) for name, child in tree.items() if "__compat" in child]


def descendants(tree):
    for name, child in children(tree):
        yield name, child
        yield from descendants(child)


def only_newer(features, pattern, engines=1):
    """The names of the newer features that at least so many browser engines have today.

    The test matches by name alone, so a name that an older feature also has is left out.
    """
    features = list(features)
    old = {name for name, feature in features if is_old(feature)}
    return sorted(
        {
            name
            for name, feature in features
            if name not in old
            and re.fullmatch(pattern, name)
            and sum(bool(first_version(feature, b)) for b in ("chrome", "firefox", "safari"))
            >= engines
        }
    )


def newer_features(data):
    """Their names, by kind."""
    css, word = data["css"], "[a-z][a-z-]*"
    values = [
        (f"{name}: {value}", feature)
        for name, tree in children(css["properties"])
        if is_old(tree)
        for value, feature in children(tree)
    ]
    interfaces = children(data["api"]) + children(data["javascript"]["builtins"])
    members = [(owner, *member) for owner, tree in interfaces for member in children(tree)]
    statics = [
        (f"{owner}.{name.removesuffix('_static')}", feature)
        for owner, name, feature in members
        if name.endswith("_static") or owner in ("Object", "Promise", "Math", "JSON", "RegExp")
    ]
    attributes = children(data["html"]["global_attributes"]) + [
        attribute for _, tree in children(data["html"]["elements"]) for attribute in children(tree)
    ]
    return {
        "properties": only_newer(children(css["properties"]), word),
        "values": only_newer(values, f"{word}: {word}"),
        "functions": only_newer(descendants(css["types"]), word),
        "selectors": only_newer(children(css["selectors"]), word),
        "at-rules": only_newer(children(css["at-rules"]), word),
        "media": only_newer(children(css["at-rules"]["media"]), word),
        "globals": only_newer(interfaces, r"\w+", engines=2),
        "statics": only_newer(statics, r"[\w.]+", engines=2),
        "members": only_newer((m[1:] for m in members), r"[a-z][a-zA-Z0-9]+", engines=2),
        "attributes": only_newer(attributes, word, engines=2),
    }

"""A faulty expression gives one error, at the character marked here with a preceding "^"."""

import json

import pytest

from tests.patience.designs import depot, design, errors, load, step

DEPOTS = depot("a"), depot("west", repeat=2), depot("east-side")


@pytest.mark.parametrize(
    ("marked", "message"),
    [
        ("^", "ends too soon"),
        ("(1 + 2^", "ends too soon"),
        ("4 ^/ 2", "there is no division"),
        ("if(1 < 2 ^< 3, 1, 0)", 'unexpected "<"'),
        ("if(1 ^= 1, 1, 0)", 'write "=="'),
        ("if(true ^and true, 1, 0)", 'write "&&"'),
        ("1 + ^let x = 1; x", 'unexpected "let"'),
        ("let ^in = 1; 2", 'unexpected "in"'),
        ("1 + ^é", "unexpected"),
        ("count(^)", "unexpected"),
        ("^9223372036854775808", "at most"),
        ("1 +\n ^redeels", 'did you mean "redeals"?'),
        ("count(^tableau)", 'did you mean "Tableau"?'),
        ("^cuont(a)", 'did you mean "count"?'),
        ("top(a).^valeu", 'did you mean "value"?'),
        ('count(depot("a")) + count(depot(^"wets-1"))', 'did you mean "west-1"?'),
        ('count(depot(^"west"))', "unknown depot"),
        ("count(^east)", 'depot("east-side")'),
        ("count(^depot(a))", "a name in quotes"),
        ('count(^"a")', "only depot"),
        ("count(^depot)", "does not exist in this place"),
        ("count(^it)", "does not exist in this place"),
        ("count(p in west, empty(^it))", "does not exist in this place"),
        ("(let x = 1; x) + ^x", 'unknown name "x"'),
        ("^size", "a property of a depot"),
        ("a.^rank", "take a card first"),
        ("^true", "expected a number, but this is a condition"),
        ("1 + ^Ace", "expected a number, but this is a rank"),
        ("if(^1, 1, 0)", "expected a condition"),
        ("if(true, 1, ^Ace)", "one kind"),
        ("if(Ace ^== 1, 1, 0)", "cannot compare a rank with a number"),
        ("if(west ^== west, 1, 0)", "lists cannot be compared"),
        ("if(Clubs ^< Hearts, 1, 0)", "numbers or ranks"),
        ("index(^west)", "expected a depot"),
        ("count(^top(a))", "expected a list of cards"),
        ("sum(a, ^true)", "expected a number"),
        ("^index(a, a)", "index takes a depot"),
        ("^min(1)", "min takes a number and a number, or a list"),
    ],
)
def test_a_fault_points_at_its_character(marked, message):
    expression = marked.replace("^", "")
    source = design(*DEPOTS, properties={"size": "count(it)"}, scoring={"value": expression})
    (fault,) = errors(source)
    before = json.dumps(marked.split("^")[0])[:-1]
    assert message in fault.message
    assert fault.path == "scoring.value"
    assert json.dumps(source)[: fault.column - 1].endswith(f'"value": {before}')
    assert fault.excerpt.split("\n")[1] == " " * marked.index("^") + "^"


def test_one_expression_can_have_several_faults():
    assert len(errors(design(scoring={"value": "one + top(two).rnak"}))) == 3


AT_DROP = "pile card source depot top"


def with_step(kind, **keys):
    return design(depot("a"), dealRules=[step(kind, **keys)])


@pytest.mark.parametrize(
    ("site", "names"),
    [
        (lambda e: design(depot("a", acceptRule={"when": e})), AT_DROP),
        (lambda e: design(depot("a", acceptRule={"swap": f"if({e}, top, top)"})), AT_DROP),
        (lambda e: design(depot("a", acceptRule={"seed": f"if({e}, Ace, Two)"})), "depot"),
        (lambda e: design(depot("a", draw={"to": "stock", "when": e})), "depot"),
        (lambda e: design(depot("a", triggers=[{"when": e, "do": []}])), "depot"),
        (lambda e: with_step("each", depots="a", while_=e, do=[]), "depot"),
        (lambda e: with_step("gather", from_="a", to="a", when=e), "depot"),
        (lambda e: with_step("place", to="a", when=e), "card"),
        (lambda e: with_step("each", depots="a", do=[step("place", to="a", when=e)]), "card depot"),
        (lambda e: with_step("move", from_="a", to="a", count=f"if({e}, 1, 0)"), ""),
        (lambda e: design(winCondition=step("expr", when=e)), ""),
        (lambda e: design(planner={"value": f"if({e}, 1, 0)"}), ""),
        (lambda e: design(scoring={"value": f"if({e}, 1, 0)"}), "moves undos recycles"),
        (lambda e: design(properties={"p": e}), "it"),
    ],
)  # fmt: skip
def test_the_names_that_each_site_supplies(site, names):
    for name in ("pile", "card", "source", "depot", "top", "it", "moves", "undos", "recycles"):
        source = site(f"(let x = {name}; true)")
        assert load(source) if name in names.split() else errors(source)

"""The techniques, in order of difficulty."""

from functools import cache, partial
from math import inf

from service.puzzles.sudoku.rules import Rules, Variant
from service.puzzles.sudoku.techniques import (
    blockers,
    cages,
    chains,
    common_peers,
    fish,
    intersections,
    leftovers,
    rule_of_45,
    singles,
    subsets,
    uniqueness,
    wings,
    x_chains,
)
from service.puzzles.sudoku.techniques.step import Family, Technique
from service.text.phrases import Phrase

SINGLES, INTERSECTIONS, SUBSETS, FISH, WINGS, UNIQUENESS, CHAINS, CAGES, SUMS, REGIONS = Family

KILLER, JIGSAW, _ = Variant

CLASSIC_LADDER = (
    Technique("full-house", Phrase("Full house"), 1.0, SINGLES, singles.full_house),
    Technique("hidden-single", Phrase("Hidden single"), 1.2, SINGLES, singles.hidden_single),
    Technique(
        "direct-pointing",
        Phrase("Direct pointing"),
        1.7,
        INTERSECTIONS,
        intersections.direct_pointing,
    ),
    Technique(
        "direct-hidden-pair",
        Phrase("Direct hidden pair"),
        2.0,
        SUBSETS,
        partial(subsets.direct_hidden_subset, 2),
    ),
    Technique("naked-single", Phrase("Naked single"), 2.3, SINGLES, singles.naked_single),
    Technique(
        "direct-hidden-triple",
        Phrase("Direct hidden triple"),
        2.5,
        SUBSETS,
        partial(subsets.direct_hidden_subset, 3),
    ),
    Technique("pointing", Phrase("Pointing"), 2.6, INTERSECTIONS, intersections.pointing),
    Technique("claiming", Phrase("Claiming"), 2.8, INTERSECTIONS, intersections.claiming),
    Technique("naked-pair", Phrase("Naked pair"), 3.0, SUBSETS, partial(subsets.naked_subset, 2)),
    Technique("x-wing", Phrase("X-wing"), 3.2, FISH, partial(fish.fish, 2)),
    Technique(
        "hidden-pair", Phrase("Hidden pair"), 3.4, SUBSETS, partial(subsets.hidden_subset, 2)
    ),
    Technique(
        "naked-triple", Phrase("Naked triple"), 3.6, SUBSETS, partial(subsets.naked_subset, 3)
    ),
    Technique("swordfish", Phrase("Swordfish"), 3.8, FISH, partial(fish.fish, 3)),
    Technique(
        "hidden-triple", Phrase("Hidden triple"), 4.0, SUBSETS, partial(subsets.hidden_subset, 3)
    ),
    Technique(
        "skyscraper",
        Phrase("Skyscraper"),
        4.0,
        CHAINS,
        partial(x_chains.two_links, x_chains.Form.PARALLEL),
    ),
    Technique(
        "two-string-kite",
        Phrase("Two-string kite"),
        4.1,
        CHAINS,
        partial(x_chains.two_links, x_chains.Form.CROSSED),
    ),
    Technique(
        "turbot-fish",
        Phrase("Turbot fish"),
        4.1,
        CHAINS,
        partial(x_chains.two_links, x_chains.Form.BOXED),
    ),
    Technique("xy-wing", Phrase("XY-wing"), 4.2, WINGS, wings.xy_wing),
    Technique(
        "grouped-turbot-fish",
        Phrase("Grouped turbot fish"),
        4.3,
        CHAINS,
        partial(x_chains.two_links, x_chains.Form.GROUPED),
    ),
    Technique("xyz-wing", Phrase("XYZ-wing"), 4.4, WINGS, wings.xyz_wing),
    Technique(
        "unique-rectangle", Phrase("Unique rectangle"), 4.5, UNIQUENESS, uniqueness.unique_rectangle
    ),
    Technique("unique-loop", Phrase("Unique loop"), 4.6, UNIQUENESS, uniqueness.unique_loop),
    Technique("naked-quad", Phrase("Naked quad"), 5.0, SUBSETS, partial(subsets.naked_subset, 4)),
    Technique("jellyfish", Phrase("Jellyfish"), 5.2, FISH, partial(fish.fish, 4)),
    Technique(
        "hidden-quad", Phrase("Hidden quad"), 5.4, SUBSETS, partial(subsets.hidden_subset, 4)
    ),
    Technique("x-chain", Phrase("X-chain"), 5.4, CHAINS, x_chains.x_chain),
    Technique("wxyz-wing", Phrase("WXYZ-wing"), 5.5, WINGS, partial(wings.large_wing, 4)),
    Technique("bug-plus-one", Phrase("BUG+1"), 5.6, UNIQUENESS, uniqueness.bug_plus_one),
    Technique("bug-plus-more", Phrase("BUG+n"), 5.7, UNIQUENESS, uniqueness.bug_plus_more),
    Technique("vwxyz-wing", Phrase("VWXYZ-wing"), 6.2, WINGS, partial(wings.large_wing, 5)),
    Technique("uvwxyz-wing", Phrase("UVWXYZ-wing"), 6.6, WINGS, partial(wings.large_wing, 6)),
    Technique("xy-loop", Phrase("XY-loop"), 6.6, CHAINS, chains.xy_loop),
    Technique("alternating-loop", Phrase("Alternating loop"), 7.0, CHAINS, chains.alternating_loop),
    Technique("w-wing", Phrase("W-wing"), 7.1, WINGS, chains.w_wing),
    Technique("xy-chain", Phrase("XY-chain"), 7.1, CHAINS, chains.xy_chain),
    Technique(
        "alternating-chain",
        Phrase("Alternating inference chain"),
        7.1,
        CHAINS,
        chains.alternating_chain,
    ),
)
VARIANT_LADDER = (
    Technique(
        "last-in-cage",
        Phrase("Last cell of a cage"),
        1.1,
        CAGES,
        cages.last_in_cage,
        (KILLER,),
        places=True,
    ),
    Technique(
        "rule-of-45", Phrase("Rule of 45"), 2.0, SUMS, rule_of_45.one_cell, (KILLER,), places=True
    ),
    Technique(
        "cage-combinations",
        Phrase("Cage combinations"),
        2.4,
        CAGES,
        cages.cage_combinations,
        (KILLER,),
    ),
    Technique(
        "required-digit", Phrase("Required digit"), 2.6, CAGES, cages.required_digit, (KILLER,)
    ),
    Technique(
        "law-of-leftovers",
        Phrase("Law of leftovers"),
        2.9,
        REGIONS,
        leftovers.law_of_leftovers,
        (JIGSAW,),
    ),
    Technique(
        "innies-and-outies",
        Phrase("Innies and outies"),
        2.9,
        SUMS,
        rule_of_45.several_cells,
        (KILLER,),
    ),
    Technique(
        "common-peer", Phrase("Common peer"), 3.1, REGIONS, common_peers.common_peer, tuple(Variant)
    ),
    Technique(
        "confined-digit", Phrase("Confined digit"), 3.2, CAGES, cages.confined_digit, (KILLER,)
    ),
    Technique("cage-blocker", Phrase("Cage blocker"), 3.5, CAGES, blockers.cage_blocker, (KILLER,)),
    Technique(
        "innies-less-outies",
        Phrase("Innies less outies"),
        3.9,
        SUMS,
        rule_of_45.difference,
        (KILLER,),
    ),
)
LADDER = tuple(sorted(CLASSIC_LADDER + VARIANT_LADDER, key=lambda technique: technique.rating))
TECHNIQUES = {technique.slug: technique for technique in LADDER}


def ladder_for(rules: Rules) -> tuple[Technique, ...]:
    return _ladder_for(rules.variants)


@cache
def _ladder_for(variants: tuple[Variant, ...]) -> tuple[Technique, ...]:
    return tuple(
        each
        for each in LADDER
        if not each.only_in or set(each.only_in) & set(variants)
        # These are easy for needing no pencil marks, and a Killer is all pencil marks.
        if not (KILLER in variants and each.slug.startswith("direct-"))
    )


def families(ceiling: float = inf) -> dict[str, str]:
    """Without the shortcuts that rate below a naked single: singles might have done instead."""
    floor = TECHNIQUES["naked-single"].rating
    return {
        each.slug: each.family
        for each in _ladder_for(())
        if each.rating <= ceiling and (each.family is SINGLES or each.rating > floor)
    }

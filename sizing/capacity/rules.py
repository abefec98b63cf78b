"""A CRUSH rule as data: the levels of failure domains that it descends, and how many it picks at each."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, prod
from typing import NamedTuple

from sizing.spec.protection import Protection

DOMAINS = ("osd", "drive", "host", "chassis", "rack", "site")
"""The kinds of failure domain, each inside the next."""


class Level(NamedTuple):
    """Pick so many different domains of one kind."""

    domain: str
    picks: int


@dataclass(frozen=True)
class Rule:
    """Where CRUSH puts the `pieces` of an object, which are its replicas or shards. The outermost level comes first.

    Each pick of the last level holds one piece, and picks beyond the pieces go unused. Two copies in each of two
    racks are `Rule((Level("rack", 2), Level("host", 2)), pieces=4)`.

    `msr` marks a multi-step retry rule, which draws another host when all of one's OSDs are out. Ceph has them from
    Squid on, and its upmap balancer moves none of their PGs.
    """

    levels: tuple[Level, ...]
    pieces: int
    msr: bool = False

    @classmethod
    @lru_cache(maxsize=256)
    def of(cls, protection: Protection, domain: str, sites: int = 1) -> "Rule":
        """The rule that deals the pieces evenly over the sites, and in each site over the failure domains.

        Pieces that share a rack are on different hosts, and those that share a host on different OSDs, by an MSR rule.
        """
        in_a_site, each = ceil(protection.width / sites), 1 if domain == "osd" else protection.pieces_per_domain
        levels = [Level("site", ceil(protection.width / in_a_site))] * (sites > 1)
        levels += [Level(domain, ceil(in_a_site / each))]
        levels += [Level("host" if domain == "rack" else "osd", each)] * (each > 1)
        return cls(tuple(levels), protection.width, msr=each > 1 and domain != "rack")

    @property
    def spans_sites(self) -> bool:
        return self.domain == "site"

    @property
    def in_a_site(self) -> "Rule":
        """The rule for the pieces that one site holds. Without sites, that is the whole rule."""
        return self.inner(self.pieces_per_domain) if self.spans_sites else self

    def inner(self, pieces: int) -> "Rule":
        """The rule for so many pieces inside one of the outermost domains."""
        return Rule(self.levels[1:], pieces, self.msr)

    @cached_property
    def branching_levels(self) -> tuple[Level, ...]:
        """The levels down to the last that picks several. Below that, CRUSH draws one OSD by weight."""
        depth = max((at for at, level in enumerate(self.levels) if level.picks > 1), default=0)
        return self.levels[: depth + 1]

    @property
    def domain(self) -> str:
        """The kind of the outermost failure domain."""
        return self.levels[0].domain

    @property
    def domains(self) -> int:
        """How many failure domains hold a piece of each object."""
        return ceil(self.pieces / self.pieces_per_domain)

    @cached_property
    def pieces_per_domain(self) -> int:
        """The most pieces of an object that one failure domain holds."""
        return min(prod(level.picks for level in self.levels[1:]), self.pieces)

    @property
    def pieces_in_last_domain(self) -> int:
        """The domain that is drawn last holds what is left, which is fewer where the pieces do not divide evenly."""
        return self.pieces - (self.domains - 1) * self.pieces_per_domain

    @property
    def too_many_pieces(self) -> str:
        """What no failure domain may hold of an object, in words."""
        return "two pieces" if self.pieces_per_domain == 1 else f"over {self.pieces_per_domain} pieces"

    @property
    def holds_many_nodes(self) -> bool:
        """Whether a failure domain is a place that nodes are added to, as a rack is, and not itself a node."""
        return DOMAINS.index(self.domain) > DOMAINS.index("chassis")

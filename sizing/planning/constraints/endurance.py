"""No SSD reaches its rated writes within the horizon or its life, at the site's mean load."""

from sizing.capacity.arrays import largest
from sizing.cost.ownership import life_years
from sizing.planning.constraints.base import Constraint, Pressures
from sizing.planning.describe import describe_resource
from sizing.planning.requirements import Requirements
from sizing.planning.tier import Tier


class Endurance(Constraint):
    rank, rises_with = 50, "load"

    def bears_on(self, requirements: Requirements) -> bool:
        return any(need.ops_per_s for need in requirements.needs)

    def on_tier(self, tier: Tier) -> Pressures:
        scenario, worn = tier.requirements.scenario, tier.wear_per_year().values() if tier.loaded else ()
        return {"endurance": min(scenario.years, life_years(scenario.site)) * largest(worn)}

    def explain(self, name: str, pressure: float, tier: Tier) -> str:
        drives, share = max(tier.wear_per_year().items(), key=lambda each: float(each[1]))
        return f"the {describe_resource(f'{drives} drives')} wear out in {1 / share:.1f} years"


CONSTRAINT = Endurance()

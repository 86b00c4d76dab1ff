"""Questions about items, recipes and mining."""

from craton import Catalog, World

from ..cases import case, given
from ..floors import BUILD_RESULT, INDEX


@given("run")
def catalog(world: World) -> Catalog:
    return world.catalog


case("World.catalog", lambda world: world.catalog, INDEX)
case("Catalog.names", lambda catalog: catalog.names, BUILD_RESULT)
case("Catalog.tag", lambda catalog: catalog.tag("logs"), BUILD_RESULT)
case("Catalog.item", lambda catalog: catalog.item("iron_pickaxe"), BUILD_RESULT)
case("Catalog.recipes", lambda catalog: catalog.recipes("torch"), BUILD_RESULT)
case("Catalog.craft", lambda catalog: catalog.craft([["coal"], ["stick"]]), BUILD_RESULT)
case("Catalog.cook", lambda catalog: catalog.cook("raw_iron"), BUILD_RESULT)
case("Catalog.mining", lambda catalog: catalog.mining("stone", "iron_pickaxe"), BUILD_RESULT)
case("Catalog.drops", lambda catalog: catalog.drops("stone", "iron_pickaxe"), BUILD_RESULT)

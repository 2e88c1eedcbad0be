//! Names for sites, which tell something of where they stand.

use crate::sites::Spot;
use crate::{Chance, Site, SiteKind, Terrain, Tile, Water, World};
use rustc_hash::FxHashSet;
use std::sync::LazyLock;

static ROOTS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    "Alder Amber Anvil Apple Arrow Ash Aspen Badger Barley Beacon Bell Birch Black Boar Bracken \
     Bram Briar Bright Brock Candle Cinder Clay Clover Cold Copper Crane Crook Crow Dawn Deep Dun \
     Dusk Eagle Elder Elm Ember Fair Fallow Far Fern Finch Flint Fox Gale Glim Goat Gorse Grey \
     Hale Hare Harrow Hart Hawk Hazel Heather Heron High Holly Honey Ivy Kestrel King Lark Linden \
     Long Lynx Maple Marl Marten Mill Mist Moon Moss Nettle Oak Osier Otter Owl Pike Plover Queen \
     Quill Raven Red Reed Rook Rose Rowan Rush Rye Sable Sedge Silver Slate Sloe Sorrel Sparrow \
     Stag Star Stone Storm Swan Tallow Tansy Tarn Teal Thistle Thorn Thrush Vetch Wain Weasel \
     White Willow Wind Winter Wolf Wren Yarrow Yew"
        .split_whitespace()
        .collect()
});

/// Told apart by these once the plain names run short.
const QUALIFIERS: [&str; 12] = [
    "Old", "New", "High", "Low", "Great", "Little", "Upper", "Nether", "Far", "Inner", "Outer",
    "Lone",
];

pub(crate) fn named(world: &World, spots: Vec<Spot>) -> Vec<Site> {
    let mut chance = Chance::new(world.seed, "names", 0);
    let mut taken = FxHashSet::default();
    let mut unused_roots = Vec::new();
    let mut name_of = |spot: &Spot| {
        let endings = endings(world, spot);
        if unused_roots.is_empty() {
            unused_roots.clone_from(&ROOTS);
            chance.shuffle(&mut unused_roots);
        }
        let root = unused_roots.pop().unwrap_or_default();
        if spot.variety.kind == SiteKind::Resource {
            return [root, endings[0]].concat();
        }
        let mut name = String::new();
        for attempt in 0.. {
            let ending = chance.pick(endings);
            let stutters = root.to_lowercase().ends_with(&ending[..1]);
            name = [root, &ending[usize::from(stutters)..]].concat();
            for _ in 0..attempt / 5 {
                name = [chance.pick(&QUALIFIERS), " ", &name].concat();
            }
            if (!stutters || attempt > 2) && taken.insert(name.clone()) {
                break;
            }
        }
        name
    };
    spots
        .iter()
        .map(|spot| Site {
            tile: spot.tile,
            variety: spot.variety,
            name: name_of(spot),
        })
        .collect()
}

fn endings(world: &World, spot: &Spot) -> &'static [&'static str] {
    match spot.variety.name {
        "mine" => &[" Delve", " Deeps", " Shafts", " Workings", " Undercroft"],
        "tomb" => &[" Barrow", " Tomb", " Crypt", " Vault", " Catacombs"],
        "ruin" => &[" Keep", " Abbey", " Hall", " Tower", " Priory"],
        "fire" => &[" Pyre", " Forge", " Flame", " Hearth"],
        "life" => &[" Grove", " Well", " Ring", " Bower"],
        "sky" => &[" Stones", " Henge", " Needle", " Cairn"],
        "cave" => &[" Cave", " Grotto", " Maw", " Cleft", " Hole"],
        "den" => &[" Den", " Thicket", " Warren", " Nest", " Tangle"],
        "camp" => &[" Camp", " Stockade", " Hideout", " Roost", " Lookout"],
        "iron" => &[" Iron Lode"],
        "coal" => &[" Coal Seam"],
        "gold" => &[" Gold Vein"],
        "gems" => &[" Gem Pit"],
        "salt" => &[" Salt Pan"],
        "grain" => &[" Wheatfield"],
        "timber" => &[" Timber Stand"],
        "herbs" => &[" Herb Patch"],
        "furs" => &[" Trapline"],
        _ => town_endings(world, spot.tile),
    }
}

fn town_endings(world: &World, tile: Tile) -> &'static [&'static str] {
    let beside = |water| {
        world
            .size
            .beside(tile)
            .any(|next| world.water[next] == water)
    };
    match (world.rivers[tile].breadth() > 0, world.terrain[tile]) {
        (true, _) if beside(Water::Sea) => &["mouth", "haven", "port", "wick"],
        _ if beside(Water::Sea) => &["haven", "port", "strand", "cove", "head", "quay", "sea"],
        _ if beside(Water::Lake) => &["mere", "water", "pool", "side"],
        (true, _) => &["ford", "bridge", "brook", "weir", "bourne", "beck", "wade"],
        (_, Terrain::Hills) => &["crag", "fell", "ridge", "tor", "combe", "down"],
        (_, Terrain::Forest | Terrain::Taiga | Terrain::Jungle) => {
            &["wood", "holt", "hurst", "glade", "shaw"]
        }
        (_, Terrain::Desert | Terrain::Steppe) => &["well", "spring", "rest", "reach", "gate"],
        (_, Terrain::Tundra | Terrain::Snow) => &["hold", "watch", "garth", "holm"],
        _ => &[
            "ton", "field", "stead", "bury", "ham", "worth", "thorpe", "cross",
        ],
    }
}

//! Maps for the Tiled editor.

use super::scene::Stratum;
use super::sprite::Sprite;
use super::{Scene, Tileset};
use html_escape::encode_double_quoted_attribute as escaped;
use rayon::prelude::*;
use std::io::{self, Write};
use wayworn_worldgen::Tile;

/// How many tiles are turned into text before it is written out.
const BATCH_TILES: i32 = 1 << 18;

impl Scene {
    /// Writes a TMX map that uses [`Tileset::write_sheet`], saved under the relative path `sheet`.
    /// Sites are also listed, with their names, in a hidden layer of objects.
    pub fn write_tmx(
        &self,
        tileset: &Tileset,
        sheet: &str,
        mut out: impl Write,
        mut advance: impl FnMut(u8),
    ) -> io::Result<()> {
        let (width, height, side) = (
            self.world.size.width(),
            self.world.size.height(),
            tileset.tile_size(),
        );
        let (cell, margin) = (tileset.cell_size(), tileset.margin());
        let (sheet_width, sheet_height) = tileset.sheet_size();
        writeln!(
            out,
            r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{side}" tileheight="{side}" infinite="0" nextlayerid="{next_layer}" nextobjectid="{next_object}">
 <tileset firstgid="1" name="Wayworn" tilewidth="{cell}" tileheight="{cell}" tilecount="{count}" columns="{columns}">
  <tileoffset x="-{margin}" y="{margin}"/>
  <image source="{source}" width="{sheet_width}" height="{sheet_height}"/>
 </tileset>"#,
            next_layer = Stratum::ALL.len() + 2,
            next_object = self.world.sites.len() + 1,
            count = Sprite::COUNT.next_multiple_of(Tileset::COLUMNS),
            columns = Tileset::COLUMNS,
            source = escaped(sheet),
        )?;
        for (id, (stratum, name)) in (1..).zip(Stratum::ALL) {
            writeln!(
                out,
                r#" <layer id="{id}" name="{name}" width="{width}" height="{height}">"#
            )?;
            writeln!(out, r#"  <data encoding="csv">"#)?;
            let batch = (BATCH_TILES / width).max(1);
            for top in (0..height).step_by(batch as usize) {
                let rows = (top..height.min(top + batch))
                    .into_par_iter()
                    .map(|y| self.csv_row(stratum, y));
                rows.collect::<Vec<_>>()
                    .iter()
                    .try_for_each(|row| out.write_all(row))?;
            }
            writeln!(out, "</data>\n </layer>")?;
            advance((id * 100 / Stratum::ALL.len()) as u8);
        }
        writeln!(
            out,
            r#" <objectgroup id="{}" name="Places" visible="0">"#,
            Stratum::ALL.len() + 1
        )?;
        for (id, site) in (1..).zip(&self.world.sites) {
            let (name, kind, variety) =
                (escaped(&site.name), site.kind().name(), site.variety.name);
            let (x, y) = (site.tile.x as u32 * side, site.tile.y as u32 * side);
            writeln!(
                out,
                r#"  <object id="{id}" name="{name}" type="{kind}" x="{x}" y="{y}" width="{side}" height="{side}"><properties><property name="variety" value="{variety}"/></properties></object>"#
            )?;
        }
        writeln!(out, " </objectgroup>\n</map>")
    }

    fn csv_row(&self, stratum: Stratum, y: i32) -> Vec<u8> {
        let size = self.world.size;
        let mut text = Vec::with_capacity(size.width() as usize * 4);
        for x in 0..size.width() {
            match self.sprite(stratum, Tile::new(x, y)) {
                None => text.extend_from_slice(b"0,"),
                Some(Sprite(number)) => {
                    text.extend(itoa::Buffer::new().format(number as u16 + 1).bytes());
                    text.push(b',');
                }
            }
        }
        if y == size.height() - 1 {
            text.pop();
        }
        text.push(b'\n');
        text
    }
}

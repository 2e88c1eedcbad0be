//! Fallout 2's archives. Only the directory is read on opening.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Mutex, PoisonError};

use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};

use super::{check_size, normalise};
use crate::Problem;
use crate::binary::Reader;
use crate::text::CodePage;

const FOOTER_SIZE: u64 = 8;

pub(super) trait Storage: Read + Seek + Send {}

impl<T: Read + Seek + Send> Storage for T {}

pub(super) struct Archive {
    pub entries: BTreeMap<String, Entry>,
    storage: Mutex<Box<dyn Storage>>,
}

pub(super) struct Entry {
    packed: bool,
    size: u64,
    stored_size: u64,
    offset: u64,
}

impl Archive {
    pub fn open(mut storage: Box<dyn Storage>) -> Result<Self, Problem> {
        let entries = read_directory(&mut *storage).map_err(|cause| {
            Problem::new(format!(
                "not a Fallout 2 (DAT2) archive, or a damaged one: {cause}"
            ))
        })?;
        Ok(Self {
            entries,
            storage: Mutex::new(storage),
        })
    }

    pub fn read(&self, entry: &Entry) -> io::Result<Vec<u8>> {
        check_size(entry.size)?;
        let stored = {
            let mut storage = self.storage.lock().unwrap_or_else(PoisonError::into_inner);
            read_at(&mut **storage, entry.offset, entry.stored_size)?
        };
        if !entry.packed {
            return Ok(stored);
        }
        // The declared size only ends the unpacking: it is never trusted with an allocation.
        let mut bytes = Vec::with_capacity(stored.len());
        ZlibDecoder::new(&stored[..])
            .take(entry.size + 1)
            .read_to_end(&mut bytes)?;
        if bytes.len() as u64 != entry.size {
            return Err(io::Error::other(format!(
                "the file does not unpack to the {} bytes that the archive declares",
                entry.size
            )));
        }
        Ok(bytes)
    }
}

fn read_at(storage: &mut dyn Storage, offset: u64, size: u64) -> io::Result<Vec<u8>> {
    check_size(size)?;
    let mut bytes = vec![0; size as usize];
    storage.seek(SeekFrom::Start(offset))?;
    storage.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn read_directory(
    storage: &mut dyn Storage,
) -> Result<BTreeMap<String, Entry>, Box<dyn std::error::Error>> {
    let file_size = storage.seek(SeekFrom::End(0))?;
    let footer_start = file_size
        .checked_sub(FOOTER_SIZE)
        .ok_or("it is too short")?;
    let footer = read_at(storage, footer_start, FOOTER_SIZE)?;
    let mut footer = Reader::new(&footer);
    let (directory_size, archive_size) = (size(&mut footer)?, size(&mut footer)?);
    if archive_size > file_size || directory_size + FOOTER_SIZE > archive_size {
        return Err("its last eight bytes do not give its size".into());
    }
    let (data_start, data_end) = (file_size - archive_size, footer_start - directory_size);

    let directory = read_at(storage, data_end, directory_size)?;
    let mut reader = Reader::new(&directory);
    let mut entries = Vec::new();
    for _ in 0..size(&mut reader)? {
        let name_length = size(&mut reader)? as usize;
        let name = reader.bytes(name_length)?;
        // An exported game's names are UTF-8, and those in Fallout's archives are not.
        let name = str::from_utf8(name).map_or_else(|_| CodePage::WESTERN.decode(name), Into::into);
        let mut entry = Entry {
            packed: reader.read::<u8>()? != 0,
            size: size(&mut reader)?,
            stored_size: size(&mut reader)?,
            offset: data_start + size(&mut reader)?,
        };
        if !entry.packed {
            entry.stored_size = entry.size;
        }
        if entry.offset + entry.stored_size > data_end {
            return Err(format!("{name:?} lies outside it").into());
        }
        entries.extend(normalise(&name).map(|path| (path, entry)));
    }
    Ok(entries.into_iter().collect())
}

fn size(reader: &mut Reader) -> Result<u64, Problem> {
    Ok(u32::from_le_bytes(reader.array()?).into())
}

/// Packs files, given as path and contents, into a DAT2 archive. Paths are stored as UTF-8.
pub fn write_dat2(files: &[(&str, &[u8])]) -> Result<Vec<u8>, Problem> {
    let word = |size: usize| {
        let size = u32::try_from(size).map_err(|_| Problem::new("an archive holds at most 4 GiB"));
        size.map(u32::to_le_bytes)
    };
    let mut files: Vec<_> = files
        .iter()
        .map(|(path, bytes)| (path.replace('/', "\\"), *bytes))
        .collect();
    // Fallout finds a file by binary search.
    files.sort_by_cached_key(|(path, _)| path.to_ascii_lowercase());

    let mut archive = Vec::new();
    let mut directory = word(files.len())?.to_vec();
    for (path, bytes) in files {
        let offset = archive.len();
        ZlibEncoder::new(bytes, Compression::default())
            .read_to_end(&mut archive)
            .map_err(|error| Problem::new(error.to_string()))?;
        directory.extend(word(path.len())?);
        directory.extend(path.as_bytes());
        directory.push(1);
        for size in [bytes.len(), archive.len() - offset, offset] {
            directory.extend(word(size)?);
        }
    }
    archive.extend(&directory);
    archive.extend(word(directory.len())?);
    archive.extend(word(archive.len() + 4)?);
    Ok(archive)
}

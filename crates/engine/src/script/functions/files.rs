//! sfall's `fs_` files. They start empty or as copies from the search path, and never reach a disk.

use super::settings::FILE_EFFORT;
use super::{Answer, Arguments, Body, Context, DONE, fault, give, give_count};
use crate::object::effort;
use crate::script::extensions::ScriptFile;
use std::sync::Arc;
use wayworn_formats::files::normalise;
use wayworn_formats::script::Function::{self, *};

const MOST_FILES: usize = 4_096;
const MOST_BYTES: usize = 64 << 20;
/// The handle of a file that does not exist.
const NO_FILE: i32 = -1;

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        FsCreate => |c, a| {
            check_size(c, a.count(1)? as usize, None)?;
            create(c, a.text(0)?, vec![0; a.count(1)? as usize])
        },
        FsCopy => |c, a| {
            let made =
                handle_of(c, a.text(1)?).and_then(|handle| c.session().files.get(&handle).cloned());
            let bytes = match made {
                Some(file) => Some(Arc::unwrap_or_clone(file.bytes)),
                None => c.play.game.files().read(a.text(1)?).ok(),
            };
            let Some(bytes) = bytes else {
                return give(NO_FILE);
            };
            check_size(c, bytes.len(), None)?;
            create(c, a.text(0)?, bytes)
        },
        FsFind => |c, a| give(handle_of(c, a.text(0)?).unwrap_or(NO_FILE)),
        FsDelete => |c, a| {
            c.session().files.remove(&a.int(0)?);
            DONE
        },
        FsSize => |c, a| with_file(c, a, |file| give_count(file.bytes.len())),
        FsPos => |c, a| match c.session().files.get(&a.int(0)?) {
            Some(file) => give_count(file.position),
            None => give(-1),
        },
        FsSeek => |c, a| {
            with_file(c, a, |file| {
                let wanted = usize::try_from(a.int(1)?).ok();
                file.position = wanted
                    .filter(|at| *at <= file.bytes.len())
                    .unwrap_or(file.position);
                DONE
            })
        },
        FsResize => |c, a| {
            // -1 asks sfall to put the file in saves.
            let Ok(size) = usize::try_from(a.int(1)?) else {
                return DONE;
            };
            check_size(c, size, Some(a.int(0)?))?;
            with_file(c, a, |file| {
                Arc::make_mut(&mut file.bytes).resize(size, 0);
                file.position = 0;
                DONE
            })
        },
        FsWriteByte => |c, a| write(c, a, &[a.int(1)? as u8]),
        FsWriteShort => |c, a| write(c, a, &(a.int(1)? as i16).to_be_bytes()),
        FsWriteInt | FsWriteFloat => {
            |c, a| write(c, a, &super::variables::whole(a.value(1))?.to_be_bytes())
        }
        FsWriteString => |c, a| write_text(c, a, &format!("{}\0", a.text(1)?)),
        FsWriteBstring => |c, a| write_text(c, a, a.text(1)?),
        FsReadByte => |c, a| with_file(c, a, |file| give(i32::from(i8::from_be_bytes(read(file))))),
        FsReadShort => {
            |c, a| with_file(c, a, |file| give(i32::from(i16::from_be_bytes(read(file)))))
        }
        FsReadInt => |c, a| with_file(c, a, |file| give(i32::from_be_bytes(read(file)))),
        FsReadFloat => |c, a| with_file(c, a, |file| give(f32::from_be_bytes(read(file)))),
        _ => return None,
    })
}

fn handle_of(c: &mut Context, path: &str) -> Option<i32> {
    let (path, files) = (normalise(path)?, &c.session().files);
    effort::add(FILE_EFFORT + files.len());
    files
        .iter()
        .find(|(_, file)| file.path == path)
        .map(|(handle, _)| *handle)
}

/// Whether there is room for a file of `size`, as a new one or in place of the one `replaced`.
fn check_size(c: &mut Context, size: usize, replaced: Option<i32>) -> Answer {
    let others = c
        .session()
        .files
        .iter()
        .filter(|(handle, _)| Some(**handle) != replaced);
    let sizes = Vec::from_iter(others.map(|(_, file)| file.bytes.len()));
    effort::add(sizes.len() + size.min(MOST_BYTES) / 64);
    match sizes.len() < MOST_FILES && sizes.iter().sum::<usize>() + size <= MOST_BYTES {
        true => DONE,
        false => fault(format!(
            "scripts can make {MOST_FILES} files of {} MiB in all",
            MOST_BYTES >> 20
        )),
    }
}

/// A path can be taken only once.
fn create(c: &mut Context, path: &str, bytes: Vec<u8>) -> Answer {
    let is_free = handle_of(c, path).is_none();
    let Some(path) = normalise(path).filter(|path| is_free && path.len() < 256) else {
        return give(NO_FILE);
    };
    let files = &mut c.session().files;
    let handle = (0..)
        .find(|handle| !files.contains_key(handle))
        .unwrap_or(NO_FILE);
    files.insert(
        handle,
        ScriptFile {
            path,
            bytes: bytes.into(),
            position: 0,
        },
    );
    give(handle)
}

/// sfall passes over a handle that names no file.
fn with_file(
    c: &mut Context,
    a: Arguments,
    work: impl FnOnce(&mut ScriptFile) -> Answer,
) -> Answer {
    c.session().files.get_mut(&a.int(0)?).map_or(DONE, work)
}

/// Past the end there are only zeroes, and the position stays.
fn read<const N: usize>(file: &mut ScriptFile) -> [u8; N] {
    let bytes = file
        .bytes
        .get(file.position..)
        .and_then(<[u8]>::first_chunk)
        .copied();
    file.position += bytes.map_or(0, |_| N);
    bytes.unwrap_or([0; N])
}

/// What does not fit is not written.
fn write(c: &mut Context, a: Arguments, bytes: &[u8]) -> Answer {
    with_file(c, a, |file| {
        let place = file.position..file.position.saturating_add(bytes.len());
        if let Some(room) = Arc::make_mut(&mut file.bytes).get_mut(place) {
            room.copy_from_slice(bytes);
            file.position += bytes.len();
        }
        DONE
    })
}

fn write_text(c: &mut Context, a: Arguments, text: &str) -> Answer {
    match c.play.game.code_page().encode(text) {
        Ok(bytes) => write(c, a, &bytes),
        Err(problem) => fault(problem.to_string()),
    }
}

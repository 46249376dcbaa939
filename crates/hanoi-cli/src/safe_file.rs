//! Writing a file so that an earlier one loses nothing unless the output is complete.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf, is_separator};

use tempfile::NamedTempFile;

/// A file that takes the place of an earlier one in one step, when it is committed.
///
/// Until then the text goes to a file with no name, which the system removes even if the process is
/// killed. A device, a pipe or an open descriptor is written directly.
pub struct SafeFile {
    pub(crate) file: File,
    /// Where the text is bound for, unless `file` is already the place.
    pub(crate) destination: Option<PathBuf>,
}

impl SafeFile {
    /// Begins to write `path`, or the file that it links to.
    pub fn create(path: &Path) -> io::Result<Self> {
        #[cfg(unix)]
        if let Some(number) = links(path).find_map(|link| descriptor(&link)) {
            // Opened anew, it would have an offset of its own, and other writers would overrun it.
            let file = filedescriptor::FileDescriptor::dup(&number).and_then(|copy| copy.as_file());
            return file.map(Self::direct).map_err(|_| nix::errno::Errno::EBADF.into());
        }
        let is_folder =
            path.file_name().is_none() || path.to_string_lossy().ends_with(is_separator);
        // Opening the earlier file changes nothing in it, and shows whether we may write it.
        let exists = match OpenOptions::new().write(true).open(path) {
            Ok(file) if !is_regular(&file) => return Ok(Self::direct(file)),
            Err(error) if error.kind() != io::ErrorKind::NotFound || is_folder => {
                return Err(error);
            }
            opened => opened.is_ok(),
        };
        let path = Path::new(".").join(links(path).last().expect("the path itself comes first"));
        let file = match fs::metadata(folder(&path)).and(tempfile::tempfile_in(folder(&path))) {
            Err(error) if exists => return Err(because("its folder takes no new file", error)),
            beside => beside?,
        };
        if exists {
            // What would be refused at the end is refused before the work.
            copy_access(&path, &file)?;
        }
        Ok(Self { file, destination: Some(path) })
    }

    pub(crate) fn direct(file: File) -> Self {
        Self { file, destination: None }
    }

    /// Puts the text in its place, with the owner, mode and ACL of any earlier file.
    pub fn commit(self) -> io::Result<()> {
        let Some(path) = &self.destination else { return Ok(()) };
        let exists = path.try_exists()?;
        #[cfg(target_os = "linux")]
        {
            if exists {
                copy_access(path, &self.file)?;
            }
            self.file.sync_data()?;
            if uninterrupted(|| link(&self.file, path)).is_ok() {
                return Ok(());
            }
        }
        // Other systems, and some file systems, cannot give a name to a file that has none.
        uninterrupted(|| rename(named_copy(&self.file, path, exists)?, path))
    }
}

impl Write for SafeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Whether this is a file on a disk, and not a device or a pipe.
pub(crate) fn is_regular(file: &File) -> bool {
    #[cfg(windows)]
    return winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk());
    #[cfg(unix)]
    return file.metadata().is_ok_and(|about| about.is_file());
}

fn because(cause: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{cause}, so it cannot be replaced: {error}"))
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// `path`, then each link that it leads through.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(folder(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(64)
}

/// The number in a path such as `/dev/fd/1`.
#[cfg(unix)]
fn descriptor(path: &Path) -> Option<std::os::fd::RawFd> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    (folder(path).canonicalize().ok()? == fs::canonicalize("/dev/fd").ok()?).then_some(number)
}

/// Gives `new` the owner, mode and extended attributes of `old`. On Linux the ACL is one of those.
#[cfg(unix)]
fn copy_access(old: &Path, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    use xattr::FileExt;

    let (wanted, now) = (fs::metadata(old)?, new.metadata()?);
    if (wanted.uid(), wanted.gid()) != (now.uid(), now.gid()) {
        fchown(new, Some(wanted.uid()), Some(wanted.gid()))
            .map_err(|error| because("a new file cannot have its owner and group", error))?;
    }
    // A file system that has no attributes refuses to list them.
    for name in [xattr::list(old), new.list_xattr()].into_iter().flatten().flatten() {
        let copied = xattr::get(old, &name).and_then(|value| match value {
            _ if value == new.get_xattr(&name)? => Ok(()),
            Some(value) => new.set_xattr(&name, &value),
            None => new.remove_xattr(&name),
        });
        // An ACL must be kept. Some other attributes are the system's alone to set.
        if name.as_encoded_bytes().starts_with(b"system.") {
            copied.map_err(|error| because("a new file cannot have its ACL", error))?;
        }
    }
    new.set_permissions(wanted.permissions())
}

/// Windows does this itself, in [`rename`].
#[cfg(windows)]
fn copy_access(_: &Path, _: &File) -> io::Result<()> {
    Ok(())
}

/// Gives the name `path` to a file that has none.
#[cfg(target_os = "linux")]
fn link(file: &File, path: &Path) -> io::Result<()> {
    use nix::fcntl::{AT_FDCWD, AtFlags};
    use std::os::fd::AsRawFd;

    let source = PathBuf::from(format!("/proc/self/fd/{}", file.as_raw_fd()));
    let link = |name: &Path| {
        Ok(nix::unistd::linkat(AT_FDCWD, &source, AT_FDCWD, name, AtFlags::AT_SYMLINK_FOLLOW)?)
    };
    tempfile::Builder::new().make_in(folder(path), link)?.persist(path)?;
    Ok(())
}

/// A copy of `text` in the folder of `path`, ready to take that name.
fn named_copy(mut text: &File, path: &Path, exists: bool) -> io::Result<NamedTempFile> {
    let mut copy = match exists {
        true => NamedTempFile::new_in(folder(path))?,
        false => tempfile::Builder::new().make_in(folder(path), |name| File::create_new(name))?,
    };
    if exists {
        // On macOS an ACL is no attribute, but comes along when a file is copied onto another.
        if cfg!(target_os = "macos") {
            fs::copy(path, copy.path())?;
            copy.as_file().set_len(0)?;
        }
        copy_access(path, copy.as_file())?;
    }
    text.rewind()?;
    io::copy(&mut text, copy.as_file_mut())?;
    copy.as_file().sync_data()?;
    Ok(copy)
}

fn rename(new: NamedTempFile, path: &Path) -> io::Result<()> {
    let new = new.into_temp_path();
    #[cfg(windows)]
    if path.try_exists()? {
        let [old, new] = [path, &new].map(Path::to_string_lossy);
        return winsafe::ReplaceFile(&old, &new, None, Default::default())
            .map_err(|error| io::Error::from_raw_os_error(error.raw().cast_signed()));
    }
    Ok(new.persist(path)?)
}

/// Does `work`, and on Unix makes Ctrl-C and the like wait for its end.
fn uninterrupted<T>(work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    #[cfg(unix)]
    let before = nix::sys::signal::SigSet::all()
        .thread_swap_mask(nix::sys::signal::SigmaskHow::SIG_BLOCK)?;
    let done = work();
    #[cfg(unix)]
    before.thread_set_mask()?;
    done
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn a_file_that_cannot_be_linked_is_still_replaced_in_one_step() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("moves");
        fs::write(&path, "earlier").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        let reader = File::open(&path).unwrap();

        // Once a file has had a name and lost it, it can have no other.
        let file = NamedTempFile::new_in(&folder).unwrap().into_file();
        let mut safe = SafeFile { file, destination: Some(path.clone()) };
        safe.write_all(b"new").unwrap();
        safe.commit().unwrap();

        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(io::read_to_string(reader).unwrap(), "earlier");
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

//! Writing a file so that an earlier one loses nothing unless the output is complete.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf, is_separator};

/// A file that is changed only when it is committed.
///
/// Until then the text goes to a temporary file that the system removes, even if the process is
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
            Err(_) if exists => tempfile::tempfile()?,
            beside => beside?,
        };
        Ok(Self { file, destination: Some(path) })
    }

    pub(crate) fn direct(file: File) -> Self {
        Self { file, destination: None }
    }

    /// Puts the text in its place: by renaming where that changes nothing else, or else by copying.
    pub fn commit(self) -> io::Result<()> {
        let Some(path) = &self.destination else { return Ok(()) };
        #[cfg(target_os = "linux")]
        {
            self.file.sync_data()?;
            if uninterrupted(|| replace(&self.file, path)).is_ok_and(|replaced| replaced) {
                return Ok(());
            }
        }
        uninterrupted(|| copy_into(&self.file, path))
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

/// Renames `new` to `path`, unless that would lose an earlier file's other names, its owner, or its
/// extended attributes, among which is its ACL.
#[cfg(target_os = "linux")]
fn replace(new: &File, path: &Path) -> io::Result<bool> {
    use nix::fcntl::{AT_FDCWD, AtFlags};
    use std::collections::BTreeMap;
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::{MetadataExt, fchown};

    let source = PathBuf::from(format!("/proc/self/fd/{}", new.as_raw_fd()));
    let attributes = |path: &Path| -> io::Result<BTreeMap<_, _>> {
        let names = match xattr::list_deref(path) {
            Err(error) if error.kind() == io::ErrorKind::Unsupported => return Ok(BTreeMap::new()),
            names => names?,
        };
        names.map(|name| Ok((name.clone(), xattr::get_deref(path, name)?))).collect()
    };
    if path.try_exists()? {
        let old = fs::metadata(path)?;
        fchown(new, Some(old.uid()), Some(old.gid()))?;
        new.set_permissions(old.permissions())?;
        if old.nlink() > 1 || attributes(path)? != attributes(&source)? {
            return Ok(false);
        }
    }
    let link = |name: &Path| {
        Ok(nix::unistd::linkat(AT_FDCWD, &source, AT_FDCWD, name, AtFlags::AT_SYMLINK_FOLLOW)?)
    };
    tempfile::Builder::new().make_in(folder(path), link)?.persist(path)?;
    Ok(true)
}

/// Makes the file at `path` a copy of `new`. It grows first, so that a full disk leaves it as it was.
fn copy_into(mut new: &File, path: &Path) -> io::Result<()> {
    let existed = path.try_exists()?;
    let mut file = &OpenOptions::new().write(true).create(true).truncate(false).open(path)?;
    let (old_length, length) = (file.metadata()?.len(), new.metadata()?.len());
    let mut copy = |start, count| {
        new.seek(SeekFrom::Start(start))?;
        file.seek(SeekFrom::Start(start))?;
        io::copy(&mut new.take(count), &mut file)?;
        file.sync_data()
    };
    let shared = old_length.min(length);
    if let Err(error) = copy(shared, length - shared) {
        // The first failure is the one to report.
        let _ = if existed { file.set_len(old_length) } else { fs::remove_file(path) };
        return Err(error);
    }
    copy(0, shared)?;
    file.set_len(length)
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

//! Learners' progress, under their names.

use serde::{Deserialize, Serialize};

use super::{DataFolder, Document, Kind, Shelf, StorageError};
use crate::course::{Moment, Progress, ProgressEvent};

const PROGRESS: Kind = Kind {
    name: "progress",
    version: 1,
};
const CHOICE: Kind = Kind {
    name: "profile",
    version: 1,
};

/// The profile of someone who has never named one.
const FIRST_NAME: &str = "Learner";

/// Whose turn it was last.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Choice {
    name: Option<String>,
}

/// The profiles in a data folder, one of which is in use.
#[derive(Debug)]
pub struct Profiles {
    /// None if there is no data folder. Progress then lasts until the program ends.
    folder: Option<DataFolder>,
    name: String,
    progress: Progress,
    /// What could not be stored, and whose it is. It is tried again with the next event.
    unsaved: Vec<(String, ProgressEvent, Moment)>,
    warning: Option<StorageError>,
}

impl Profiles {
    /// Goes on with the profile that was last in use.
    pub fn open(folder: Option<DataFolder>) -> Self {
        let mut profiles = Self {
            folder,
            name: String::new(),
            progress: Progress::default(),
            unsaved: Vec::new(),
            warning: None,
        };
        let choice = profiles
            .folder
            .as_ref()
            .map(|folder| folder.document::<Choice>(CHOICE).load());
        let (chosen, warning) =
            choice.map_or((None, None), |choice| (choice.value.name, choice.warning));
        profiles.warning = warning;
        let name = chosen.or_else(|| profiles.stored_names().into_iter().next());
        profiles.load(name.as_deref().unwrap_or(FIRST_NAME));
        profiles
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Every profile. This reads the folder.
    pub fn names(&self) -> Vec<String> {
        let mut names = self.stored_names();
        if !names.contains(&self.name) {
            names.insert(0, self.name.clone());
        }
        names
    }

    /// Trouble in reading or storing progress, once.
    pub fn take_warning(&mut self) -> Option<StorageError> {
        self.warning.take()
    }

    pub fn record(&mut self, event: ProgressEvent, now: Moment) {
        self.progress.record(event, now);
        self.unsaved.push((self.name.clone(), event, now));
        let stored = self.store().or_else(|error| match error {
            // The damaged file is out of the way, so what is known here can take its place.
            StorageError::SetAside { .. } => {
                self.document(&self.name)?.save(&self.progress)?;
                self.forget_unsaved();
                Err(error)
            }
            _ => Err(error),
        });
        if let Err(error) = stored {
            self.warning = Some(error);
        }
    }

    /// Whether some progress is known only here, as storing it failed.
    pub fn has_unsaved(&self) -> bool {
        self.unsaved.iter().any(|(owner, ..)| *owner == self.name)
    }

    pub fn switch_to(&mut self, name: &str) {
        self.load(name);
        self.warning = self.warning.take().or(self.remember_choice().err());
    }

    /// Adds a profile and switches to it.
    pub fn add(&mut self, name: &str) -> Result<(), StorageError> {
        let name = self.free(name)?;
        // The present profile may not be on the shelf yet, and must not vanish from the list.
        self.document(name)?.update(|_| ())?;
        let _ = self.document(&self.name)?.update(|_| ());
        self.switch_to(name);
        Ok(())
    }

    pub fn rename(&mut self, name: &str) -> Result<(), StorageError> {
        if name.trim() != self.name {
            let name = self.free(name)?;
            self.store()?;
            self.shelf()?.rename(&self.name, name)?;
            self.switch_to(name);
        }
        Ok(())
    }

    /// Starts the present profile afresh. Its old file is kept, as for a removed profile.
    pub fn reset(&mut self) -> Result<(), StorageError> {
        self.clear()?;
        self.store()
    }

    /// Removes the present profile and switches to another.
    pub fn remove(&mut self) -> Result<(), StorageError> {
        self.clear()?;
        let next = self.stored_names().into_iter().next();
        self.switch_to(next.as_deref().unwrap_or(FIRST_NAME));
        Ok(())
    }

    fn clear(&mut self) -> Result<(), StorageError> {
        if self.stored_names().contains(&self.name) {
            self.shelf()?.remove(&self.name)?;
        }
        self.forget_unsaved();
        self.progress = Progress::default();
        Ok(())
    }

    fn load(&mut self, name: &str) {
        name.clone_into(&mut self.name);
        let loaded = self.document(name).ok().map(|document| document.load());
        self.progress = loaded.map_or_else(Progress::default, |loaded| {
            self.warning = loaded.warning.or(self.warning.take());
            loaded.value
        });
        replay(&self.unsaved, name, &mut self.progress);
    }

    /// Adds the unsaved events to the progress on disk, which another window may have added to.
    fn store(&mut self) -> Result<(), StorageError> {
        let document = self.document(&self.name)?;
        self.progress = document.update(|progress| replay(&self.unsaved, &self.name, progress))?;
        self.forget_unsaved();
        Ok(())
    }

    fn forget_unsaved(&mut self) {
        self.unsaved.retain(|(owner, ..)| *owner != self.name);
    }

    fn remember_choice(&self) -> Result<(), StorageError> {
        let folder = self.folder.as_ref().ok_or(StorageError::NoFolder)?;
        folder.document(CHOICE).save(&Choice {
            name: Some(self.name.clone()),
        })
    }

    /// The name without spaces around it, unless a profile has it already.
    fn free<'a>(&self, name: &'a str) -> Result<&'a str, StorageError> {
        let name = name.trim();
        if self.names().iter().any(|taken| taken == name) {
            return Err(StorageError::Name {
                name: name.to_owned(),
                cause: "it is taken",
            });
        }
        Ok(name)
    }

    fn stored_names(&self) -> Vec<String> {
        self.shelf().map(|shelf| shelf.names()).unwrap_or_default()
    }

    fn shelf(&self) -> Result<Shelf<Progress>, StorageError> {
        Ok(self
            .folder
            .as_ref()
            .ok_or(StorageError::NoFolder)?
            .shelf(PROGRESS))
    }

    fn document(&self, name: &str) -> Result<Document<Progress>, StorageError> {
        self.shelf()?.document(name)
    }
}

impl Drop for Profiles {
    /// A last try for what could not be stored before.
    fn drop(&mut self) {
        while let Some((owner, ..)) = self.unsaved.first() {
            self.name = owner.clone();
            let _ = self.store();
            self.forget_unsaved();
        }
    }
}

fn replay(events: &[(String, ProgressEvent, Moment)], name: &str, progress: &mut Progress) {
    for &(_, event, moment) in events.iter().filter(|(owner, ..)| owner == name) {
        progress.record(event, moment);
    }
}

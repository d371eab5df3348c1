//! One file from the web, such as a pack that a link names.

use super::error::PlaceError;
use super::service::{Address, Question, Service};

pub(crate) struct FileDownload {
    service: Service,
    question: Question,
}

impl FileDownload {
    pub(crate) fn start(address: &Address, most_mebibytes: usize) -> Result<Self, PlaceError> {
        let service = Service::at(address.clone());
        Ok(Self { question: service.ask(address.clone(), most_mebibytes)?, service })
    }

    /// Its bytes, once they have come.
    pub(crate) fn finish(&mut self) -> Option<Result<Vec<u8>, PlaceError>> {
        Some(
            self.service.answer(&self.question)?.map_err(|trouble| self.question.to.blame(trouble)),
        )
    }
}

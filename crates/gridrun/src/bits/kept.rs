use std::any::Any;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// What a search may keep from query to query.
pub trait Keepable: Any + Send + Sync + UnwindSafe + RefUnwindSafe {}

impl<T: Any + Send + Sync + UnwindSafe + RefUnwindSafe> Keepable for T {}

/// Each search's own memory, by its type. There is none until that search has run.
#[derive(Default)]
pub struct Kept(Vec<Box<dyn Keepable>>);

impl Kept {
    pub fn get<T: Keepable + Default>(&mut self) -> &mut T {
        let known = self.0.iter().position(|own| (&**own as &dyn Any).is::<T>());
        let place = known.unwrap_or_else(|| {
            self.0.push(Box::new(T::default()));
            self.0.len() - 1
        });
        let own: &mut dyn Any = &mut *self.0[place];
        own.downcast_mut().expect("it was found by its type")
    }
}

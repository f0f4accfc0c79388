//! Whose request the engine takes next.

use crate::address::Address;
use crate::guard::Visitor;
use crate::limits::QUEUE_PER_VISITOR;

/// A visitor has one job running at a time, which also keeps a move that is sent twice at once from
/// counting twice. An address leaves one thread to the others.
pub struct Schedule<Job> {
    threads: usize,
    waiting: Vec<(Visitor, Job)>,
    running: Vec<Visitor>,
}

impl<Job> Schedule<Job> {
    pub fn new(threads: usize) -> Schedule<Job> {
        Schedule { threads, waiting: Vec::new(), running: Vec::new() }
    }

    pub fn retain(&mut self, is_wanted: impl Fn(&Job) -> bool) {
        self.waiting.retain(|(_, job)| is_wanted(job));
    }

    /// Says whether the visitor had room for one more.
    pub fn add(&mut self, visitor: Visitor, job: Job) -> bool {
        let has_room =
            self.waiting.iter().filter(|(other, _)| other.token == visitor.token).count() < QUEUE_PER_VISITOR;
        self.waiting.extend(has_room.then_some((visitor, job)));
        has_room
    }

    /// The oldest job that may run, from the address that has the fewest running.
    pub fn start(&mut self) -> Option<(Visitor, Job)> {
        let load =
            |visitor: &Visitor| self.running.iter().filter(|other| other.address == visitor.address).count();
        let may_run = |visitor: &Visitor| {
            self.running.iter().all(|other| other.token != visitor.token)
                && (visitor.address == Address::LOCAL || load(visitor) + 1 < self.threads)
        };
        let ready = self.waiting.iter().enumerate().filter(|(_, (visitor, _))| may_run(visitor));
        let (at, _) = ready.min_by_key(|(_, (visitor, _))| load(visitor))?;
        self.running.push(self.waiting[at].0.clone());
        Some(self.waiting.remove(at))
    }

    /// Whoever was just served goes behind the others, and so do the neighbours.
    pub fn finish(&mut self, served: &Visitor) {
        self.running.retain(|visitor| visitor.token != served.token);
        self.waiting
            .sort_by_key(|(visitor, _)| (visitor.token == served.token, visitor.address == served.address));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visitor(name: &str, address: u8) -> Visitor {
        Visitor { token: name.to_owned(), address: Address::of([192, 0, 2, address].into()) }
    }

    fn start_all(schedule: &mut Schedule<u32>) -> Vec<u32> {
        std::iter::from_fn(|| schedule.start()).map(|(_, job)| job).collect()
    }

    #[test]
    fn a_visitors_second_request_takes_no_thread_and_waits_behind_the_neighbours() {
        let mut schedule = Schedule::new(3);
        for (name, job) in [("aki", 1), ("aki", 2), ("ben", 3), ("chie", 4)] {
            assert!(schedule.add(visitor(name, 1), job));
        }
        assert_eq!(start_all(&mut schedule), [1, 3]);
        schedule.finish(&visitor("aki", 1));
        assert_eq!(start_all(&mut schedule), [4]);
        schedule.finish(&visitor("ben", 1));
        assert_eq!(start_all(&mut schedule), [2]);
    }

    #[test]
    fn many_cookies_at_one_address_leave_a_thread_to_others() {
        let mut schedule = Schedule::new(3);
        for job in 0..20 {
            assert!(schedule.add(visitor(&job.to_string(), 1), job));
        }
        assert_eq!(start_all(&mut schedule), [0, 1]);
        let added = (0..20).filter(|job| schedule.add(visitor("ben", 2), 100 + job)).count();
        assert_eq!((added, start_all(&mut schedule)), (QUEUE_PER_VISITOR, vec![100]));
    }
}

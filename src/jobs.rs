//! `-j N`.

#[derive(clap::Args, Clone, Copy)]
pub struct Jobs {
    /// How many threads to use [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Sets up the program's one pool of threads. This one works too, so `-j 1` is one thread.
    pub fn start(self) -> anyhow::Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from));
        Ok(pool.use_current_thread().build_global()?)
    }
}

export interface JobsTables {
  /** Written before `sbatch` runs, and deleted once Slurm's job and its folder are gone. */
  clusterRuns: {
    /** Of the job in Slurm, and of its folder. */
    name: string;
    /** Null once the run is of no more use. */
    analysisId: number | null;
    /** The digest of the genome that it was started on. */
    madeFrom: string | null;
    slurmJobId: string | null;
  };
  /** The counts of `Throttle`, where processes share a database. */
  throttleEntries: {
    key: string;
    attempts: number;
    /** In milliseconds since 1970. */
    endsAt: number;
  };
}

import { useEffect, useState } from "preact/hooks";

export interface Working<Report> {
  /** The latest that the worker has sent about this request. */
  report: Report | null;
  failed: boolean;
}

/** Gives each request to a worker of its own, which ends with it. A null request stops work and keeps the report. */
export function useWorker<Report>(start: () => Worker, request: object | null): Working<Report> {
  const [working, setWorking] = useState<Working<Report>>({ report: null, failed: false });
  useEffect(() => {
    if (request === null) return;
    setWorking({ report: null, failed: false });
    const worker = start();
    worker.onmessage = ({ data }) => setWorking({ report: data, failed: false });
    worker.onerror = () => setWorking({ report: null, failed: true });
    worker.postMessage(request);
    return () => worker.terminate();
  }, [request]);
  return working;
}

// piscina would `require` a worker's ES module, and Node 20 aborts the whole process if a thread is ended in the
// middle of that. An `import` can be ended at any point. If it fails, each task does, and so its run is told why.
module.exports = import(process.argv[2]).then(
  (worker) => worker.default,
  (error) => () => Promise.reject(error),
);

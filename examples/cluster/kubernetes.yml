# Scores floors.zip in 16 shards, as an indexed job. Untested on a cluster.
# Indexes start at 0 and shards at 1. Exit code 1 only reports a bad row, so it must not fail the pod.
# Node 20 ignores the CPU limit, hence --workers.
apiVersion: batch/v1
kind: Job
metadata: { name: orecart }
spec:
  completionMode: Indexed
  completions: 16
  parallelism: 16
  template:
    spec:
      restartPolicy: OnFailure
      volumes: [{ name: data, persistentVolumeClaim: { claimName: floors } }]
      containers:
        - name: score
          image: your-image-with-orecart
          workingDir: /data
          volumeMounts: [{ name: data, mountPath: /data }]
          resources: { limits: { cpu: 2 } }
          command: [sh, -c]
          args:
            - i=`expr $JOB_COMPLETION_INDEX + 1`;
              orecart score floors.zip --shard $i/16 --out part-$i.csv --workers 2 --resume || [ $? = 1 ]

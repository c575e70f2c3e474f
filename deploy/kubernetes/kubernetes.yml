# What quarkus-kubernetes has no setting for. Each service's build fills in its name, and Quarkus adds the rest.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${project.artifactId}
spec:
  template:
    spec:
      automountServiceAccountToken: false
      # A Service named kafka would otherwise become KAFKA_ variables, which are settings.
      enableServiceLinks: false
      # Longer than the pause below and the 10 s that a service gives its open requests.
      terminationGracePeriodSeconds: 30
      containers:
        - name: ${project.artifactId}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            seccompProfile:
              type: RuntimeDefault
            capabilities:
              drop: [ALL]
          lifecycle:
            # Requests still arrive until every node knows that the pod is leaving.
            preStop:
              sleep:
                seconds: 5
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: ${project.artifactId}
spec:
  maxUnavailable: 1
  # A database outage makes every replica unready, which must not stop a node from being drained.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: ${project.artifactId}

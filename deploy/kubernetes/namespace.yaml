apiVersion: v1
kind: Namespace
metadata:
  name: tickhost
  labels:
    pod-security.kubernetes.io/enforce: restricted

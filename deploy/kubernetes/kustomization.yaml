apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tickhost
resources: [namespace.yaml, api.yaml, runner.yaml, network.yaml]
images:
  # Add newName: the image in your own registry.
  - name: tickhost
    newTag: 0.1.0

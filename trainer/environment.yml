channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu=2.13
  - numpy=2
  - onnxruntime=1.24
  - ruff=0.16
  - mypy=1.20

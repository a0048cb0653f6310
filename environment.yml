# conda env create -f environment.yml && conda activate azul-aurum && azul-aurum
name: azul-aurum
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - aiohttp>=3.14.5
  - anywidget>=0.11.0
  - cloudpickle>=3.0.0
  - filelock>=3.16.0
  - fonttools>=4.55.0
  - ipykernel>=6.29.5
  - ipython>=8.27.0
  - ipywidgets>=8.1.5
  - jinja2>=3.1.4
  - jupyter_client>=8.6.3
  - jupyter_core>=5.7.2
  - jupyter_server>=2.19.0
  - jupyterlab>=4.6.4,<5
  - jupyterlab_server>=2.28.0
  - latex2mathml>=3.77.0
  - loky>=3.5.6
  - markdown-it-py>=3.0.0
  - matplotlib-base>=3.11.0
  - mdit-py-plugins>=0.4.2
  - nbformat>=5.10.4
  - numpy>=1.26.4
  - pebble>=5.1.0
  - pillow>=10.4.0
  - platformdirs>=4.3.6
  - psutil>=6.0.0
  - segno>=1.6.1
  - snowballstemmer>=3.0.1
  - tornado>=6.4.1
  - tqdm>=4.66.3
  - traitlets>=5.14.3
  # For the tests.
  - babel>=2.16.0
  - hypothesis>=6.112.0
  - nbval>=0.11.0
  - pypdf>=5.0.0
  - pytest>=8.3.3
  - pytest-xdist>=3.8.0
  - pip
  - pip:
      # This package, and with it matplotlib-fontja, which conda-forge lacks.
      - --editable .
      # For the tests. conda-forge's "playwright" is the Node.js one.
      - axe-playwright-python>=0.1.5
      - playwright>=1.66.1
      - uv>=0.5.0

"""A hub that lands each pupil on the course page: jupyterhub -f binder/jupyterhub_config.py

Pupils sign in with accounts on this machine, and must be able to read this clone.
"""

import sys
from pathlib import Path

c = get_config()  # noqa: F821

c.Authenticator.allow_all = True
c.Spawner.cmd = [sys.executable, "-m", "jupyterhub.singleuser"]
c.Spawner.default_url = "/voila/tree"
c.Spawner.environment = {"JUPYTER_CONFIG_PATH": str(Path(__file__).resolve().parent)}
# A class that signs in together starts its servers together.
c.Spawner.http_timeout = 180
c.Spawner.args = [
    # A page says goodbye to its kernel. These free the kernels of pages that could not.
    "--MappingKernelManager.cull_idle_timeout=180",
    "--MappingKernelManager.cull_interval=60",
    "--MappingKernelManager.cull_connected=False",
    # A pupil's server stops after half an hour with no lesson open, and starts at the next visit.
    "--ServerApp.shutdown_no_activity_timeout=1800",
]

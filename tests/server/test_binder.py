from traitlets.config import Config, PyFileConfigLoader

from tests.browser.servers import ROOT


def test_binder_keeps_its_own_ten_minutes_for_an_open_lesson():
    mybinder = {"cull_idle_timeout": 600, "cull_interval": 60, "cull_connected": True}
    settings = Config(MappingKernelManager=Config(mybinder))
    ours = PyFileConfigLoader(str(ROOT / "binder" / "jupyter_server_config.py"))
    settings.merge(ours.load_config())
    assert settings.MappingKernelManager == mybinder

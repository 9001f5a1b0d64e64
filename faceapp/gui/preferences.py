"""What the window remembers between runs. Apart from the paths of recent cases, it holds no case data."""

from pathlib import Path

from PySide6.QtCore import QSettings

from faceapp.core.home import home_folder


class Preferences(QSettings):
    def __init__(self) -> None:
        super().__init__(str(home_folder() / "settings.ini"), QSettings.Format.IniFormat)

    def recent_cases(self) -> list[Path]:
        stored = self.value("recent", [])
        return [Path(str(path)) for path in (stored if isinstance(stored, list) else [stored] if stored else [])]

    def remember_case(self, folder: Path) -> None:
        self.setValue("recent", [str(path) for path in dict.fromkeys([folder, *self.recent_cases()])][:8])

    def case_location(self) -> Path:
        # Not Documents, which many systems upload to a cloud.
        return next((path.parent for path in self.recent_cases()), Path.home() / "faceapp cases")

"""Model packs: what finds faces and describes them."""

from pathlib import Path

from faceapp.core.errors import ModelError
from faceapp.core.files.disk import resolved
from faceapp.records.packs import BUILTIN, STANDARD
from faceapp.vision.packs.pack import MANIFEST, Pack

__all__ = ["Pack", "load_pack"]


def load_pack(source: str) -> Pack:
    """Load `standard`, `builtin` or a folder. Never touches the network."""
    # Imported here, so that a process pays only for the libraries of the pack that it uses.
    if source == BUILTIN:
        from faceapp.vision.packs.builtin import load_builtin

        return load_builtin()
    from faceapp.vision.packs import standard
    from faceapp.vision.packs.folder import load_folder

    if source == STANDARD:
        if not standard.is_downloaded():
            raise ModelError("The standard models are not on this computer. Run: faceapp models download")
        return load_folder(standard.standard_folder(), STANDARD)
    folder = resolved(Path(source).expanduser())
    if folder.name == MANIFEST:
        folder = folder.parent
    if not folder.is_dir():
        raise ModelError(f"No model pack {source!r}. Give standard, builtin, or a folder with {MANIFEST}.")
    return load_folder(folder, str(folder))

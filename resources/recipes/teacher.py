"""Labels LFW with MediaPipe's face mesh. Runs in an environment of its own: python teacher.py LFW_IMAGES OUT.npz"""

import sys
from pathlib import Path

import cv2
import mediapipe
import numpy as np


def label(images: Path, output: Path) -> None:
    files = []
    meshes = []
    with mediapipe.solutions.face_mesh.FaceMesh(static_image_mode=True, max_num_faces=3) as teacher:
        for path in sorted(images.glob("*/*.jpg")):
            pixels = np.ascontiguousarray(cv2.imread(str(path))[:, :, ::-1])
            side = len(pixels)
            faces = teacher.process(pixels).multi_face_landmarks or []
            found = [np.array([(point.x, point.y) for point in face.landmark]) * side - 0.5 for face in faces]
            offsets = [np.linalg.norm(mesh.mean(axis=0) - side / 2) for mesh in found]
            if found and min(offsets) < 40:
                files.append(f"{path.parent.name}/{path.name}")
                meshes.append(found[np.argmin(offsets)])
    np.savez(output, files=np.array(files), points=np.array(meshes, np.float32))


if __name__ == "__main__":
    label(Path(sys.argv[1]), Path(sys.argv[2]))

"""A decoded frame, which costs little until its pixels are asked for."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import av
import cv2
import numpy as np
from av.sidedata.sidedata import SideDataContainer
from av.video.reformatter import VideoReformatter

from faceapp.media.frames import Frame
from faceapp.media.video.deinterlacing import combs_in, without_combs
from faceapp.media.video.shapes import size_in
from faceapp.records.footage import FrameKey

_GREY_FIRST = ("yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p", "yuv411p", "nv12", "gray")


@dataclass
class Shot:
    key: FrameKey
    setback: int
    """The milliseconds by which the recorder's clock has been set back since the file began."""
    _decoded: av.VideoFrame
    _aspect_tag: Fraction | None
    _converter: VideoReformatter

    @cached_property
    def frame(self) -> Frame:
        return self.render()

    def render(self) -> Frame:
        """Deinterlaced, stretched and turned."""
        decoded = self._decoded
        pixels: np.ndarray = self._converter.reformat(decoded, format="rgb24").to_ndarray()
        combs = combs_in(self._grey, bool(decoded.interlaced_frame))
        if combs is not None:
            pixels = without_combs(pixels, combs)
        if self._stretched != (decoded.width, decoded.height):
            pixels = cv2.resize(pixels, self._stretched, interpolation=cv2.INTER_CUBIC)
        return Frame(self.key.number, self._turned(pixels), None, self.setback, combs is not None)

    @property
    def is_whole(self) -> bool:
        """Whether it depends on no other frame."""
        return bool(self._decoded.pict_type == av.video.frame.PictureType.I)

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of `frame`."""
        width, height = self._stretched
        return (height, width) if self._is_on_its_side else (width, height)

    def glimpse(self, cell: int) -> np.ndarray:
        """The mean grey level of each cell of about so many pixels across in `frame`, as float32."""
        grey = self._grey
        width, height = (max(side // cell, 1) for side in self._stretched)
        # Averaging by whole numbers is many times as fast, and leaves out less than a cell at the edges.
        across = max(grey.shape[1] // width, 1)
        down = max(grey.shape[0] // height, 1)
        whole = grey[: grey.shape[0] // down * down, : grey.shape[1] // across * across]
        while across % 2 == 0 and down % 2 == 0:
            whole = cv2.resize(whole, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            across //= 2
            down //= 2
        return self._turned(cv2.resize(whole, (width, height), interpolation=cv2.INTER_AREA)).astype(np.float32)

    @cached_property
    def _grey(self) -> np.ndarray:
        decoded = self._decoded
        if decoded.format.name not in _GREY_FIRST:
            return np.asarray(decoded.to_ndarray(format="gray"))
        plane = decoded.planes[0]
        return np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size)[: decoded.height, : decoded.width]  # type: ignore[call-overload]

    @cached_property
    def _stretched(self) -> tuple[int, int]:
        decoded = self._decoded
        return size_in(self.key.shape, decoded.width, decoded.height, self._aspect_tag, self._is_on_its_side)

    @cached_property
    def _matrix(self) -> list[list[int]]:
        """(2, 2): the file's turn and mirroring."""
        # A frame and its side data refer to each other, so asking a frame would leave its pixels to the collector.
        matrix = SideDataContainer(self._decoded).get("DISPLAYMATRIX")  # type: ignore[call-arg]
        if matrix is None:
            return [[1, 0], [0, 1]]
        return list(np.frombuffer(bytes(matrix), np.int32).reshape(3, 3)[:2, :2].tolist())

    @property
    def _is_on_its_side(self) -> bool:
        return abs(self._matrix[0][1]) > abs(self._matrix[0][0])

    def _turned(self, pixels: np.ndarray) -> np.ndarray:
        (across, down_by_x), (across_by_y, down) = self._matrix
        if self._is_on_its_side:
            pixels = pixels.swapaxes(0, 1)
            across = across_by_y
            down = down_by_x
        return np.ascontiguousarray(pixels[:: -1 if down < 0 else 1, :: -1 if across < 0 else 1])

"""Photos, documents and stickers: checked on the way in, then kept by `file_id`."""

import mimetypes
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, Literal

from PIL import Image

from demo.botapi.wire import BadRequest, Json, Upload, compact

MEGABYTE = 1024 * 1024
MAX_PHOTO_BYTES = 10 * MEGABYTE
MAX_PHOTO_WIDTH_PLUS_HEIGHT = 10_000
MAX_PHOTO_RATIO = 20
MAX_DOCUMENT_BYTES = 50 * MEGABYTE
MAX_DOWNLOAD_BYTES = 20 * MEGABYTE

Kind = Literal["photo", "document", "sticker"]


@dataclass(frozen=True)
class File:
    id: str
    kind: Kind
    name: str
    content: bytes = field(repr=False)
    details: Json = field(repr=False)
    """The fields that only this kind of file has."""

    @property
    def path(self) -> str:
        return f"{self.kind}s/{self.id}"

    def identity_json(self) -> Json:
        return {
            "file_id": self.id,
            "file_unique_id": f"unique-{self.id}",
            "file_size": len(self.content),
        }

    def to_json(self) -> Any:
        described = self.identity_json() | self.details
        # A photo is a list of its sizes.
        return [described] if self.kind == "photo" else described


class Files:
    def __init__(self) -> None:
        self._by_id: dict[str, File] = {}

    def accept(self, kind: Kind, source: Upload | str) -> File:
        """The file that the bot uploads, or names by its `file_id`."""
        if isinstance(source, str):
            file = self.get(source)
            if file.kind != kind:
                raise BadRequest(f"can't use file of type {file.kind} as {kind}")
            return file
        if not source.content:
            raise BadRequest("file must be non-empty")
        if len(source.content) > (MAX_PHOTO_BYTES if kind == "photo" else MAX_DOCUMENT_BYTES):
            raise BadRequest(f"file of size {len(source.content)} bytes is too big for a {kind}")
        return self.add(kind, source)

    def add(self, kind: Kind, upload: Upload) -> File:
        file_id = f"file-{len(self._by_id) + 1}"
        file = File(file_id, kind, upload.name, upload.content, _details(kind, upload))
        self._by_id[file_id] = file
        return file

    def get(self, file_id: str) -> File:
        if file_id not in self._by_id:
            raise BadRequest("wrong file identifier/HTTP URL specified")
        return self._by_id[file_id]

    def at(self, path: str) -> File | None:
        file = self._by_id.get(path.rpartition("/")[2])
        return file if file and file.path == path else None


def blank_picture(width: int = 64, height: int = 64) -> bytes:
    png = BytesIO()
    Image.new("1", (width, height), "white").save(png, "PNG")
    return png.getvalue()


def _details(kind: Kind, upload: Upload) -> Json:
    if kind == "document":
        return compact(file_name=upload.name, mime_type=mimetypes.guess_type(upload.name)[0])
    if kind == "sticker":
        return _measure(upload) | {"type": "regular", "is_animated": False, "is_video": False}
    return _measure(upload)


def _measure(picture: Upload) -> Json:
    try:
        with Image.open(BytesIO(picture.content)) as image:
            short, long = sorted(image.size)
            if short + long > MAX_PHOTO_WIDTH_PLUS_HEIGHT or long > short * MAX_PHOTO_RATIO:
                raise BadRequest("PHOTO_INVALID_DIMENSIONS")
            image.load()  # Opening reads only the header.
            return {"width": image.width, "height": image.height}
    except (OSError, Image.DecompressionBombError) as error:
        raise BadRequest("IMAGE_PROCESS_FAILED") from error

"""XMP packets."""

_SPACES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "exif": "http://ns.adobe.com/exif/1.0/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "photoshop": "http://ns.adobe.com/photoshop/1.0/",
    "mwg": "http://www.metadataworkinggroup.com/schemas/regions/",
    "area": "http://ns.adobe.com/xmp/sType/Area#",
}


def packet(attributes="", inside=""):
    spaces = " ".join(f'xmlns:{prefix}="{space}"' for prefix, space in _SPACES.items())
    description = f"<rdf:Description {attributes}>{inside}</rdf:Description>"
    return f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF {spaces}>{description}</rdf:RDF></x:xmpmeta>'.encode()


def region(name, x, y, width, height):
    area = f'<mwg:Area area:x="{x}" area:y="{y}" area:w="{width}" area:h="{height}"/>'
    item = f'<rdf:li><rdf:Description mwg:Name="{name}" mwg:Type="Face">{area}</rdf:Description></rdf:li>'
    listed = f"<mwg:RegionList><rdf:Bag>{item}</rdf:Bag></mwg:RegionList>"
    return f'<mwg:Regions rdf:parseType="Resource">{listed}</mwg:Regions>'

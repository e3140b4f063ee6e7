"""Finishes a CMYK PDF as PDF/X-4, which reportlab cannot write."""

import hashlib
import io
import uuid
import zlib
from collections.abc import Sequence
from html import escape

import pikepdf
from pikepdf import Dictionary, Name
from PIL import ImageCms

from dubistamzug.cache import cached
from dubistamzug.graphics.colour import FOGRA39
from dubistamzug.graphics.inks import DIE_CUT, Ink
from dubistamzug.press.pdf_painter import OVERPRINT_STATE

# The standard demands dates. Real ones would make two builds of the same sources differ.
_XMP_DATE, _INFO_DATE = "2000-01-01T00:00:00+00:00", "D:20000101000000+00'00'"

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/"
 xmlns:pdf="http://ns.adobe.com/pdf/1.3/" xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/">
<dc:format>application/pdf</dc:format>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<xmp:CreatorTool>{tool}</xmp:CreatorTool>
<xmp:CreateDate>{date}</xmp:CreateDate>
<xmp:ModifyDate>{date}</xmp:ModifyDate>
<xmp:MetadataDate>{date}</xmp:MetadataDate>
<xmpMM:DocumentID>uuid:{id}</xmpMM:DocumentID>
<xmpMM:InstanceID>uuid:{id}</xmpMM:InstanceID>
<xmpMM:VersionID>1</xmpMM:VersionID>
<xmpMM:RenditionClass>default</xmpMM:RenditionClass>
<pdf:Producer>{tool}</pdf:Producer>
<pdf:Trapped>False</pdf:Trapped>
<pdfxid:GTS_PDFXVersion>PDF/X-4</pdfxid:GTS_PDFXVersion>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""


def as_pdfx(plain: bytes, title: str, profile: bytes, die_inks: Sequence[Ink] = ()) -> bytes:
    with pikepdf.open(io.BytesIO(plain)) as pdf:
        _describe(pdf, " ".join(title.split()), hashlib.sha256(plain).digest())
        pdf.Root.OutputIntents = [_output_intent(pdf, profile)]
        _provide_overprint(pdf)
        if die_inks:
            _provide_die_lines(pdf, die_inks)
        file = io.BytesIO()
        pdf.save(
            file,
            force_version="1.6",
            deterministic_id=True,
            fix_metadata_version=False,
            compress_streams=False,  # They are already, and qpdf would pack them again.
            stream_decode_level=pikepdf.StreamDecodeLevel.none,
        )
    return file.getvalue()


def profile_description(profile: bytes) -> str | None:
    """The name of a CMYK output profile, or None if the file is no such thing."""
    try:
        icc = ImageCms.ImageCmsProfile(io.BytesIO(profile)).profile
    except OSError:
        return None
    if icc.xcolor_space != "CMYK" or icc.device_class != "prtr":
        return None
    return icc.profile_description or "CMYK"


def _describe(pdf: pikepdf.Pdf, title: str, digest: bytes) -> None:
    tool = str(pdf.docinfo.Creator)
    pdf.docinfo = pdf.make_indirect(
        Dictionary(
            Title=title,
            Creator=tool,
            Producer=tool,
            CreationDate=_INFO_DATE,
            ModDate=_INFO_DATE,
            Trapped=Name("/False"),
            GTS_PDFXVersion="PDF/X-4",
        )
    )
    identity = uuid.UUID(bytes=digest[:16], version=4)
    xmp = _XMP.format(title=escape(title), tool=tool, date=_XMP_DATE, id=identity)
    pdf.Root.Metadata = pdf.make_stream(xmp.encode(), Type=Name.Metadata, Subtype=Name.XML)


def _output_intent(pdf: pikepdf.Pdf, profile: bytes) -> Dictionary:
    description = profile_description(profile)
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="Custom",
        OutputCondition=description,
        Info=description,
        DestOutputProfile=pdf.make_stream(_packed(profile), N=4, Filter=Name.FlateDecode),
    )
    if profile == FOGRA39.read_bytes():
        intent.OutputConditionIdentifier = "FOGRA39"
        intent.RegistryName = "http://www.color.org"
    return intent


@cached
def _packed(profile: bytes) -> bytes:
    return zlib.compress(profile, 1)


def _provide_overprint(pdf: pikepdf.Pdf) -> None:
    """Every page and form must list the state that its black text switches to."""
    state = pdf.make_indirect(Dictionary(Type=Name.ExtGState, OP=True, op=True, OPM=1))
    for holder in pdf.objects:
        if isinstance(holder, pikepdf.Dictionary | pikepdf.Stream) and "/Resources" in holder:
            holder.Resources.ExtGState = Dictionary({OVERPRINT_STATE: state})
            # reportlab writes an empty page transition, which PDF/X forbids.
            if "/Trans" in holder:
                del holder.Trans


def _provide_die_lines(pdf: pikepdf.Pdf, inks: Sequence[Ink]) -> None:
    """A spot colour and a layer for each. Die lines are drawn on pages, never within forms."""
    spaces, layers = Dictionary(), Dictionary()
    for ink in inks:
        full = [plate / 100 for plate in ink.cmyk]
        tint = Dictionary(FunctionType=2, Domain=[0, 1], C0=[0, 0, 0, 0], C1=full, N=1)
        name = Name(f"/{ink.name}")
        spaces[name] = pdf.make_indirect(
            pikepdf.Array([Name.Separation, name, Name.DeviceCMYK, tint])
        )
        # The names of ISO 19593, by which a workflow knows a step that is not printed.
        step = Dictionary(
            GTS_ProcStepsGroup=Name.Structural,
            GTS_ProcStepsType=Name.Cutting if ink == DIE_CUT else Name.Creasing,
        )
        usage = Dictionary(Print=Dictionary(PrintState=Name.OFF))
        layer = Dictionary(Type=Name.OCG, Name=ink.name, Usage=usage, GTS_Metadata=step)
        layers[name] = pdf.make_indirect(layer)
    every = [layers[f"/{ink.name}"] for ink in inks]
    pdf.Root.OCProperties = Dictionary(OCGs=every, D=Dictionary(Name="Die lines", Order=every))
    for page in pdf.pages:
        page.Resources.ColorSpace, page.Resources.Properties = spaces, layers

"""Usage: everyday.py FILE COMMAND [FLAG...].  However FILE is saved, nothing may change."""

import re
import subprocess
import sys
from pathlib import Path


def upper(found):
    return found[0].upper()


source, command = Path(sys.argv[1]), sys.argv[2]
clean = source.read_text()
variants = {
    "crlf": clean.replace("\n", "\r\n"),
    "bom": "\ufeff" + clean,
    "both": "\ufeff" + clean.replace("\n", "\r\n").rstrip(),
    "no final newline": clean.rstrip(),
    "tabs": re.sub(r", (?=[%vs$])", ",\t", clean),
    "trailing blanks": clean.replace("\n", " \n"),
    "größe/核 (1)": clean,
}
if command == "asm":
    variants["upper"] = re.sub(r"\b(s|v|global)_\w+ ", upper, clean)
    variants["upper directives"] = re.sub(r"\.(end_)?amd(gcn_t|hsa_|gpu_)\w+", upper, clean)
    variants["tabs after directives"] = re.sub(r"(?m)^( *\.\w+) ", r"\1\t", clean)
    variants["cr"] = clean.replace("\n", "\r")


def build(name, text):
    path = Path(name + source.suffix)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())
    subprocess.run(["wavec", command, *sys.argv[3:], path, "-o", f"{name}.o"], check=True)
    return Path(f"{name}.o").read_bytes()


expected = build("clean", clean)
for name, text in variants.items():
    assert build(name, text) == expected, name

import sys
from pathlib import Path

from tools.site.build import build
from tools.site.steps import ROOT, BuildError

folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist"
try:
    release = build(folder)
except BuildError as error:
    sys.exit(str(error))
print(f"Built release {release} in {folder}")

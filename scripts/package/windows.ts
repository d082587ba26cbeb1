import pngToIco from "png-to-ico";
import { Data, NtExecutable, NtExecutableResource, Resource } from "resedit";
import manifest from "../../package.json" with { type: "json" };

/** Node with our name and icon, which Explorer, the task bar and the firewall's question show. Its signature goes. */
export async function withOurFace(node: Buffer): Promise<Buffer> {
  const executable = NtExecutable.from(node, { ignoreCert: true });
  const resources = NtExecutableResource.from(executable);

  const icons = Data.IconFile.from(await pngToIco("dist/web/icon-512.png")).icons.map(({ data }) => data);
  for (const { id, lang } of Resource.IconGroupEntry.fromEntries(resources.entries))
    Resource.IconGroupEntry.replaceIconsForResource(resources.entries, id, lang, icons);

  const about = Resource.VersionInfo.fromEntries(resources.entries)[0]!;
  const language = about.getAllLanguagesForStringValues()[0]!;
  about.setFileVersion(manifest.version, language.lang);
  about.setProductVersion(manifest.version, language.lang);
  about.setStringValues(language, {
    ProductName: "Dalmuti",
    FileDescription: "Dalmuti",
    InternalName: "Dalmuti",
    OriginalFilename: "Dalmuti.exe",
    CompanyName: "The Dalmuti fan project",
    LegalCopyright: "MIT licence. Contains Node.js.",
  });
  about.outputToResourceEntries(resources.entries);

  resources.outputResource(executable);
  return Buffer.from(executable.generate());
}

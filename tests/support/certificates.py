"""A throwaway authority, and a certificate from it that serves both ends of a connection."""

from urllib.parse import quote, urlencode

import trustme


class Certificates:
    def __init__(self, folder, name="127.0.0.1"):
        self.authority, self.certificate, self.key = (folder / file for file in ("ca.pem", "cert.pem", "key.pem"))
        authority = trustme.CA()
        issued = authority.issue_cert(name)
        authority.cert_pem.write_to_path(self.authority)
        issued.cert_chain_pems[0].write_to_path(self.certificate)
        issued.private_key_pem.write_to_path(self.key)
        files = {"ssl_ca_certs": self.authority, "ssl_certfile": self.certificate, "ssl_keyfile": self.key}
        self.options = {name: str(path) for name, path in files.items()}
        self.query = urlencode(self.options, quote_via=quote)

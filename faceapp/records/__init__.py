"""The frozen records and codes that cross layers. They know no file, table or model."""

<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="launcher_label">Twenty48</string>
</resources>

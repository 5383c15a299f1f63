<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#1f1917</color>
    <bool name="is_paper_light">false</bool>
</resources>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="past_high_frame" tilewidth="52" tileheight="68" tilecount="24" columns="12">
 <properties>
  <property name="foot_x" type="int" value="26" />
  <property name="foot_y" type="int" value="62" />
  <property name="height" type="int" value="62" />
  <property name="shadow" type="int" value="0" />
 </properties>
 <image source="past_high_frame.png" width="624" height="136" />
 <tile id="0" type="empty">
  <animation>
   <frame tileid="0" duration="1000" />
  </animation>
 </tile>
 <tile id="1" type="full">
  <animation>
   <frame tileid="1" duration="120" />
   <frame tileid="2" duration="120" />
   <frame tileid="3" duration="120" />
   <frame tileid="4" duration="120" />
   <frame tileid="5" duration="120" />
   <frame tileid="6" duration="120" />
   <frame tileid="7" duration="120" />
   <frame tileid="8" duration="120" />
   <frame tileid="9" duration="120" />
   <frame tileid="10" duration="120" />
   <frame tileid="11" duration="120" />
   <frame tileid="12" duration="120" />
  </animation>
 </tile>
</tileset>

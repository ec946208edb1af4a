<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="steam" tilewidth="128" tileheight="95" tilecount="48" columns="12">
 <properties>
  <property name="foot_x" type="int" value="64" />
  <property name="foot_y" type="int" value="86" />
 </properties>
 <image source="steam.png" width="1536" height="380" />
 <tile id="0" type="play_left">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="0" duration="40" />
   <frame tileid="1" duration="40" />
   <frame tileid="2" duration="40" />
   <frame tileid="3" duration="40" />
   <frame tileid="4" duration="40" />
   <frame tileid="5" duration="40" />
   <frame tileid="6" duration="40" />
   <frame tileid="7" duration="40" />
   <frame tileid="8" duration="40" />
   <frame tileid="9" duration="40" />
   <frame tileid="10" duration="40" />
   <frame tileid="11" duration="40" />
   <frame tileid="12" duration="40" />
   <frame tileid="13" duration="40" />
   <frame tileid="14" duration="40" />
   <frame tileid="15" duration="40" />
   <frame tileid="16" duration="40" />
   <frame tileid="17" duration="40" />
   <frame tileid="18" duration="40" />
  </animation>
 </tile>
 <tile id="19" type="play_right">
  <properties>
   <property name="loop" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="19" duration="40" />
   <frame tileid="20" duration="40" />
   <frame tileid="21" duration="40" />
   <frame tileid="22" duration="40" />
   <frame tileid="23" duration="40" />
   <frame tileid="24" duration="40" />
   <frame tileid="25" duration="40" />
   <frame tileid="26" duration="40" />
   <frame tileid="27" duration="40" />
   <frame tileid="28" duration="40" />
   <frame tileid="29" duration="40" />
   <frame tileid="30" duration="40" />
   <frame tileid="31" duration="40" />
   <frame tileid="32" duration="40" />
   <frame tileid="33" duration="40" />
   <frame tileid="34" duration="40" />
   <frame tileid="35" duration="40" />
   <frame tileid="36" duration="40" />
   <frame tileid="37" duration="40" />
  </animation>
 </tile>
</tileset>
